package picture

import (
	"bytes"
	"image"
	"image/draw"
	"io"
	"math"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/rwcarlsen/goexif/exif"
	"golang.org/x/image/webp"
)

// webpPixels mends two things about a lossy file. Its values have the range of video, where Go's
// pictures have that of JPEG. And imaging misreads the transparency of the type that it decodes to.
func webpPixels(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
		plain := image.NewNRGBA(lossy.Rect)
		draw.Draw(plain, plain.Rect, lossy, lossy.Rect.Min, draw.Src)
		return plain, nil
	}
	return img, err
}

func toFullRange(img *image.YCbCr) {
	stretch := func(plane []byte, from, to, span float64) {
		for i, v := range plane {
			plane[i] = byte(min(max(math.Round((float64(v)-from)*255/span+to), 0), 255))
		}
	}
	stretch(img.Y, 16, 0, 219)
	stretch(img.Cb, 128, 128, 224)
	stretch(img.Cr, 128, 128, 224)
}

// turns undoes each of EXIF's orientations.
var turns = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// uprightWebP does for webpPixels what imaging.Decode does for the other formats.
func uprightWebP(file []byte, metadata *meta.Data) (image.Image, error) {
	img, err := webpPixels(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	profile, err := metadata.ICCProfile()
	if err == nil && profile != nil {
		img, err = imaging.ConvertToSRGB(profile, icc.RelativeColorimetricRenderingIntent, true, img)
	}
	if err != nil {
		return nil, err
	}
	tags, err := metadata.Exif()
	if err != nil || tags == nil {
		return img, err
	}
	if tag, err := tags.Get(exif.Orientation); err == nil {
		if orientation, _ := tag.Int(0); turns[orientation] != nil {
			img = turns[orientation](img)
		}
	}
	return img, nil
}
