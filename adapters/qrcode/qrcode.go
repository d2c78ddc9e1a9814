// Package qrcode draws a ticket's code for a scanner.
package qrcode

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

// PNG returns text as a QR code, black on white.
func PNG(text string) ([]byte, error) {
	const module = 8          // pixels
	const margin = 4 * module // scanners need this quiet zone
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := code.Bounds().Dx() * module
	if code, err = barcode.Scale(code, side, side); err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, side+2*margin, side+2*margin), color.Palette{color.White, color.Black})
	draw.Draw(picture, picture.Rect.Inset(margin), code, image.Point{}, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}
