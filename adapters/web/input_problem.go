package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/language"
	"onsale/domain"
)

// huma makes its own errors, about bodies and parameters, through globals.
func init() {
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		return inputProblem(language.English, status, message, causes)
	}
	huma.NewErrorWithContext = func(ctx huma.Context, status int, message string, causes ...error) huma.StatusError {
		l := language.English
		if r, _ := humago.Unwrap(ctx); callerOf(ctx.Context()).Staff.Role == "" {
			l = language.Of(r)
		}
		ctx.SetHeader("Content-Language", l.Tag())
		return inputProblem(l, status, message, causes)
	}
}

func inputProblem(l language.Language, status int, message string, causes []error) *Problem {
	code := Malformed
	switch status {
	case http.StatusUnprocessableEntity:
		code = domain.Invalid
	case http.StatusRequestEntityTooLarge:
		code = domain.TooLarge
	case http.StatusInternalServerError: // a body that broke off
		status = http.StatusBadRequest
	}
	const shown = 5
	var details []string
	for _, cause := range causes[:min(len(causes), shown)] {
		if d, ok := errors.AsType[*huma.ErrorDetail](cause); ok { // leave its Value out: it may be a whole plan
			details = append(details, located(l, fmt.Sprintf("%.100s", d.Location), inputFault(l, code, fmt.Sprintf("%.200s", d.Message))))
		} else if cause != nil {
			details = append(details, inputFault(l, code, fmt.Sprintf("%s: %.200s", message, cause)))
		}
	}
	if details == nil {
		details = append(details, inputFault(l, code, message))
	}
	for n := range details[:len(details)-1] {
		if l != language.English { // a translation is a sentence
			details[n] = strings.TrimSuffix(details[n], ".")
		}
	}
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: strings.Join(details, "; ")}
}

// located says where a fault is. An English problem has no need of the catalogue.
func located(l language.Language, location, fault string) string {
	if l == language.English {
		return location + ": " + fault
	}
	return l.Labelled(location, fault)
}

// inputFaults are what huma and checkShape say of a fan's input. They hand it over as finished English
// text, so the one parameter that each may have is read back out of that.
var inputFaults = []domain.Message{
	domain.Say("request body is required"),
	domain.Say("the body is too large; this route takes %s KiB", ""),
	domain.Say("the body has too many values"),
	domain.Say("the body did not arrive in time"),
	domain.Say("unexpected property"),
	domain.Say("expected required property %s to be present", ""),
	domain.Say("required %s parameter is missing", ""),
	domain.Say("expected object"),
	domain.Say("expected array"),
	domain.Say("expected string"),
	domain.Say("expected number"),
	domain.Say("expected integer"),
	domain.Say("expected boolean"),
	domain.Say("expected value to be one of %s", ""),
	domain.Say("expected number >= %s", ""),
	domain.Say("expected number <= %s", ""),
	domain.Say("expected length >= %s", ""),
	domain.Say("expected length <= %s", ""),
	domain.Say("expected array length >= %s", ""),
	domain.Say("expected array length <= %s", ""),
	domain.Say("expected at most %s properties", ""),
}

// inputFault translates English text. What is not among inputFaults, such as a parser's own words, becomes a general sentence.
func inputFault(l language.Language, code domain.Code, english string) string {
	if l == language.English {
		return english
	}
	found := domain.Say("this value is not valid")
	if code == Malformed {
		found = domain.Say("the body cannot be read as JSON")
	}
	for _, fault := range inputFaults {
		before, after, hasParameter := strings.Cut(fault.Format, "%s")
		rest, begins := strings.CutPrefix(english, before)
		value, ends := strings.CutSuffix(rest, after)
		if english == fault.Format && !hasParameter {
			found = fault
		} else if hasParameter && begins && ends {
			fault.Params = []any{value}
			found = fault
		}
	}
	text, _ := l.Say(found)
	return text
}
