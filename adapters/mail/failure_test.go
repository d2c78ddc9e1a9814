package mail

import (
	"net/netip"
	"net/textproto"
	"testing"

	"onsale/domain/testkit/expect"
)

func TestOnlyARecipientsOwnStatusIsBlamedOnTheAddress(t *testing.T) {
	const address, mailbox, server = "the address's, for good", "this mail's, for now", "the server's"
	for _, c := range []struct {
		at          step
		code        int
		text, fault string
	}{
		{rcptTo, 550, "5.1.1 User unknown", address},
		{rcptTo, 550, "5.1.2 No such domain", address},
		{rcptTo, 501, "5.1.3 Bad recipient address syntax", address},
		{data, 550, "5.2.1 Mailbox disabled", address},
		{rcptTo, 550, "No such user", address},
		{rcptTo, 551, "Not local", address},
		{rcptTo, 553, "5.0.0 Name not allowed", address},
		{rcptTo, 450, "4.1.2 Domain not found", mailbox},
		{rcptTo, 452, "4.2.2 Mailbox full", mailbox},
		{data, 552, "5.2.2 Mailbox full", mailbox},
		{rcptTo, 554, "5.7.1 Relay access denied", server},
		{rcptTo, 553, "5.7.1 Sender address rejected: not owned by user", server},
		{rcptTo, 550, "5.1.0 Sender address rejected", server},
		{rcptTo, 553, "5.1.8 Sender address rejected: domain not found", server},
		{rcptTo, 530, "Authentication required", server},
		{rcptTo, 451, "Try again later", server},
		{data, 550, "5.4.5 Daily sending limit exceeded", server},
		{data, 554, "Message rejected: Email address is not verified", server},
		{data, 550, "Rejected", server},
		{data, 454, "Throttling failure", server},
		{mailFrom, 550, "5.1.1 Sender unknown", server},
		{greeting, 421, "Too many connections", server},
	} {
		err, fault := failed(c.at, &textproto.Error{Code: c.code, Msg: c.text}), mailbox
		if IsPermanent(err) {
			fault = address
		} else if serverFailure(err, Order) != nil {
			fault = server
		}
		expect.Equal(t, "the fault of "+c.text, fault, c.fault)
	}
}

func TestAStrangersChoiceOfAddressPausesNoMail(t *testing.T) {
	for code, pauses := range map[int]bool{451: false, 554: false, 454: true} {
		err := failed(rcptTo, &textproto.Error{Code: code})
		expect.Equal(t, err.Error(), serverFailure(err, SignIn) != nil, pauses)
	}
}

func TestHelloGivesAFullDomainOrAnAddressLiteral(t *testing.T) {
	for _, c := range [][3]string{
		{"box1.example.com.", "10.0.0.1", "box1.example.com"},
		{"box1", "10.0.0.1", "[10.0.0.1]"},
		{"10.0.0.1", "10.0.0.1", "[10.0.0.1]"},
		{"Åsas Mac.local", "2001:db8::1", "[IPv6:2001:db8::1]"},
	} {
		expect.Equal(t, "the hello of "+c[0], helloName(c[0], netip.MustParseAddr(c[1])), c[2])
	}
}
