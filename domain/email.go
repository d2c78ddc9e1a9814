package domain

import (
	"regexp"
	"strings"
	"unicode"
)

// MaxEmailLength is the longest address that SMTP carries, in bytes.
const MaxEmailLength = 254

// Email is a fan's address. It never enters an event.
type Email struct {
	// Address is as the fan typed it, less the padding. Mail goes here.
	Address string
	// Mailbox is the same for every spelling of one address: it has no capitals,
	// no "+tag" and, at Gmail, no dots. It decides who counts as one fan.
	Mailbox string
}

// A dot-atom at a domain of two labels or more, with letters of any script.
const (
	emailSigns = "!#$%&'*/=?^`{|}~" // that may stand in an address, but mostly stand around one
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
	local, host, _ := strings.Cut(strings.Map(uncapitalise, address), "@")
	if tag := strings.IndexByte(local, '+'); tag > 0 {
		local = local[:tag]
	}
	if host == "gmail.com" || host == "googlemail.com" {
		local, host = strings.ReplaceAll(local, ".", ""), "gmail.com"
	}
	return Email{Address: address, Mailbox: local + "@" + host}, nil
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

// uncapitalise leaves a letter that is not its lower case's own capital. İ lowers
// to i, yet "gmaİl.com" is another domain, whose owner must not become its fans.
func uncapitalise(r rune) rune {
	if lower := unicode.ToLower(r); unicode.ToUpper(lower) == r {
		return lower
	}
	return r
}
