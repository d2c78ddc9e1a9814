// Package qrcode draws a ticket's code for a scanner.
package qrcode

import "rsc.io/qr"

// PNG returns text as a QR code, black on white, with the quiet zone that scanners need.
func PNG(text string) ([]byte, error) {
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return nil, err
	}
	return code.PNG(), nil
}
