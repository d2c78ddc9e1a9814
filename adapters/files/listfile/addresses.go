package listfile

import (
	"regexp"
	"strings"

	"onsale/domain"
)

var addresses = kind{
	noun:   "addresses",
	named:  regexp.MustCompile(`^(?:e ?mails?(?: ?(?:address(?:es)?|adresse))?|mail|courriel|correo(?: electrónico)?|sähköposti|e ?post)$`),
	hinted: regexp.MustCompile(`^[^@]*mail[^@]*$`),
	is: func(cell string) bool {
		_, err := addressIn(cell)
		return err == nil
	},
	tidy: addressIn,
}

// addressIn also reads "Name <address>" and a mailto: link, as mail programs copy them.
func addressIn(cell string) (string, error) {
	if name, rest, ok := strings.Cut(cell, "<"); ok && strings.HasSuffix(rest, ">") && !strings.Contains(name, ">") {
		cell = strings.TrimSuffix(rest, ">")
	}
	email, err := domain.ParseEmail(strings.TrimPrefix(cell, "mailto:"))
	return email.Address, err
}
