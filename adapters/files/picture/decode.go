package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"golang.org/x/image/webp"

	"onsale/domain"
)

// Limits of an upload. A phone's photo of 24 megapixels is within them.
const (
	MaxBytes  = 12 << 20
	MaxPixels = 25_000_000
	MinSide   = 16
	MaxSide   = 12_000
)

type format struct {
	name   string
	header func(io.Reader) (image.Config, error)
	pixels func(io.Reader) (image.Image, error)
}

// formats is keyed by the type that a file's first bytes give away.
var formats = map[string]format{
	"image/png":  {"PNG", png.DecodeConfig, png.Decode},
	"image/jpeg": {"JPEG", jpeg.DecodeConfig, jpeg.Decode},
	"image/webp": {"WebP", webp.DecodeConfig, webpPixels},
}

// decode checks a file's size and type, and only then reads its pixels.
func decode(file []byte) (image.Image, error) {
	f, known := formats[http.DetectContentType(file)]
	switch {
	case len(file) == 0:
		return nil, domain.Refuse(domain.Invalid, "the picture's file is empty")
	case len(file) > MaxBytes:
		return nil, domain.Refuse(domain.TooLarge, "the picture's file is larger than %d MiB, which is the limit", MaxBytes>>20)
	case !known:
		return nil, domain.Refuse(domain.Invalid, "the file is not a PNG, JPEG or WebP picture; save an SVG, HEIC, GIF or PDF file as one of those first")
	}
	header, err := f.header(bytes.NewReader(file))
	switch w, h := header.Width, header.Height; {
	case err != nil:
		return nil, f.unreadable(err)
	case max(w, h) > MaxSide || w*h > MaxPixels:
		return nil, domain.Refuse(domain.TooLarge, "the picture is %d by %d pixels; the limits are %d million pixels, and %d a side", w, h, MaxPixels/1_000_000, MaxSide)
	case min(w, h) < MinSide:
		return nil, domain.Refuse(domain.Invalid, "the picture is %d by %d pixels; each side must be at least %d", w, h, MinSide)
	}
	img, err := upright(file)
	if err != nil { // the pixels may still be good
		img, err = f.pixels(bytes.NewReader(file))
	}
	if err != nil {
		return nil, f.unreadable(err)
	}
	return img, nil
}

func (f format) unreadable(cause error) error {
	return domain.Refuse(domain.Invalid, "the %s file cannot be read (%.100s); it may be damaged, cut short or animated", f.name, cause.Error())
}

// upright decodes a file as its metadata asks: turned, and with its colours in sRGB. It fails
// on metadata that it cannot read, and on an animation, of which it would decode every frame.
func upright(file []byte) (img image.Image, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the readers of EXIF and ICC trust their input
			err = fmt.Errorf("read the metadata: %v", cause)
		}
	}()
	metadata, _, err := autometa.Load(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if metadata == nil || metadata.HasFrames {
		return nil, image.ErrFormat
	}
	if metadata.Format == imaging.WEBP {
		return uprightWebP(file, metadata)
	}
	return imaging.Decode(bytes.NewReader(file), imaging.Backends(imaging.GO_IMAGE)) // the other backend runs a program
}
