package domain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

// MaxEmailLength is the longest address that SMTP carries, in bytes.
const MaxEmailLength = 254

// Email is a fan's address. It never enters an event.
type Email struct {
	// Address is as the fan typed it, less the padding. Mail goes here.
	Address string
	// Mailbox is the same for every spelling of one address: it has no capitals,
	// no "+tag" and, at Gmail, no dots, and its domain is in Unicode and not in the
	// "xn--" form. It decides who counts as one fan.
	Mailbox string
}

// A dot-atom at a domain of two labels or more, with letters of any script.
const (
	emailSigns = "!#$%&'*/=?^`{|}~" // valid in an address, but in text usually punctuation around one
	emailAtom  = `[\pL\pM\pN` + emailSigns + `+_-]+`
	emailForm  = emailAtom + `(\.` + emailAtom + `)*@[\pL\pM\pN-]+(\.[\pL\pM\pN-]+)+`
)

var emailPattern, emailInText = regexp.MustCompile("^" + emailForm + "$"), regexp.MustCompile(emailForm)

// ParseEmail refuses what is not a bare e-mail address.
func ParseEmail(typed string) (Email, error) {
	address := strings.TrimSpace(typed)
	if len(address) > MaxEmailLength || !emailPattern.MatchString(address) {
		return Email{}, Refuse(Invalid, "%.80q is not an e-mail address such as name@example.com", typed)
	}
	local, host := splitMailbox(address)
	if unicodeHost, _, ok := domainForms(host); ok {
		host = unicodeHost
	}
	return Email{Address: address, Mailbox: local + "@" + host}, nil
}

// Mailboxes lists the keys under which the address may have an account, to be tried in order. An
// account may be stored under the domain as it was typed, so two spellings of one domain can
// have an account each. Each spelling then finds its own account.
func (e Email) Mailboxes() []string {
	local, host := splitMailbox(e.Address)
	keys := []string{local + "@" + host}
	if unicodeHost, asciiHost, ok := domainForms(host); ok {
		for _, form := range []string{unicodeHost, asciiHost, norm.NFD.String(unicodeHost)} {
			if key := local + "@" + form; !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// LookAlike reports whether the domain has letters that are not valid in a domain and only
// resemble valid ones, such as the wide "ｇ". Such a domain is never treated as the one that it
// resembles.
func (e Email) LookAlike() bool {
	_, host := splitMailbox(e.Address)
	_, _, ok := domainForms(host)
	return !ok && strings.ContainsFunc(host, func(r rune) bool { return r > unicode.MaxASCII })
}

// Tagged reports whether the address has a "+tag".
func (e Email) Tagged() bool { return strings.IndexByte(e.Address, '+') > 0 }

// domainForms returns the two forms of a domain, if each label of host is in one of
// them. IDNA alone would also turn look-alike letters into those that they resemble.
func domainForms(host string) (unicodeHost, asciiHost string, ok bool) {
	asciiHost, err := idna.Lookup.ToASCII(host)
	if err == nil {
		unicodeHost, err = idna.Lookup.ToUnicode(asciiHost)
	}
	typed, unicodeLabels, asciiLabels := strings.Split(host, "."), strings.Split(unicodeHost, "."), strings.Split(asciiHost, ".")
	if err != nil || len(unicodeLabels) != len(typed) || len(asciiLabels) != len(typed) {
		return "", "", false
	}
	for i, label := range typed {
		if !slices.Contains([]string{asciiLabels[i], unicodeLabels[i], norm.NFD.String(unicodeLabels[i])}, label) {
			return "", "", false
		}
	}
	return unicodeHost, asciiHost, true
}

func splitMailbox(address string) (local, host string) {
	local, host, _ = strings.Cut(strings.Map(uncapitalise, address), "@")
	if tag := strings.IndexByte(local, '+'); tag > 0 {
		local = local[:tag]
	}
	if host == "gmail.com" || host == "googlemail.com" {
		local, host = strings.ReplaceAll(local, ".", ""), "gmail.com"
	}
	return local, host
}

// Mentions reports whether text holds any spelling of a mailbox, and not just an
// address that ends or begins like it.
func Mentions(text, mailbox string) bool {
	for _, address := range emailInText.FindAllString(text, -1) {
		for address = strings.TrimRight(address, "-"); ; { // with and without each sign before it
			if email, err := ParseEmail(address); err == nil && email.Mailbox == mailbox {
				return true
			}
			sign := strings.IndexAny(address, emailSigns)
			if sign < 0 {
				break
			}
			address = address[sign+1:]
		}
	}
	return false
}

// uncapitalise lowers a letter only if raising it again gives the same letter. İ lowers to i,
// but "gmaİl.com" is another domain, whose owner must not get into Gmail users' accounts.
func uncapitalise(r rune) rune {
	if lower := unicode.ToLower(r); unicode.ToUpper(lower) == r {
		return lower
	}
	return r
}
