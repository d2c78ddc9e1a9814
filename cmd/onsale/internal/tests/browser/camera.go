package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

const cameraWidth, cameraHeight = 640, 480

// Camera is a video file of one frame, which Chromium reads again for each frame that it captures.
type Camera struct {
	tb   testing.TB
	file *os.File
}

// OpenWithCamera starts a Chromium of the test's own, since a fake camera is set for a whole browser.
func OpenWithCamera(tb testing.TB, site *nodetest.Site, device Device) (*Tab, *Camera) {
	tb.Helper()
	file, err := os.Create(filepath.Join(tb.TempDir(), "camera.y4m"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = file.Close() }) // each write has been checked
	camera := &Camera{tb, file}
	camera.Show()
	ctx, stop, err := startChromium(chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", file.Name()), chromedp.Flag("use-fake-ui-for-media-stream", true))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // stop kills a browser that did not close
		stop()
	})
	return open(ctx, tb, site.URL, device), camera
}

// Show holds up to two PNGs side by side in front of the camera, and takes away what was there.
func (c *Camera) Show(pictures ...[]byte) {
	c.tb.Helper()
	const grey, side = 128, 300
	frame := image.NewGray(image.Rect(0, 0, cameraWidth, cameraHeight*3/2)) // the two planes of colour follow the brightness
	copy(frame.Pix, bytes.Repeat([]byte{grey}, len(frame.Pix)))
	for n, encoded := range pictures {
		picture, err := png.Decode(bytes.NewReader(encoded))
		if err != nil {
			c.tb.Fatal(err)
		}
		size, left, top := picture.Bounds().Size(), (cameraWidth-side*len(pictures))/2+n*side, (cameraHeight-side)/2
		for i := range side * side {
			x, y := i%side, i/side
			frame.Set(left+x, top+y, color.GrayModel.Convert(picture.At(x*size.X/side, y*size.Y/side)))
		}
	}
	header := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\nFRAME\n", cameraWidth, cameraHeight)
	if _, err := c.file.WriteAt(append(header, frame.Pix...), 0); err != nil {
		c.tb.Fatal(err)
	}
}
