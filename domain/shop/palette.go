package shop

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"onsale/domain"
)

// Palette is the colours that are drawn for a seller's colour, each as #rrggbb.
type Palette struct {
	// Accent is behind white text, as on a button, and is the colour of focus rings and borders.
	Accent string
	// Hover is a darker Accent, for a button under the pointer.
	Hover string
	// Text is for links and other text, on white or on Pale.
	Text string
	// Pale is a light background.
	Pale string

	// Darkened says that Accent is not the chosen colour, which was too light.
	Darkened bool
	// LikeWarning says that Text and Pale are neutral, since text in the chosen colour would look like a warning.
	LikeWarning bool
}

// ownPalette is that of a shop with no colour. site.css has the same values.
var ownPalette = Palette{Accent: "#5b3df5", Hover: "#4629d6", Text: "#4629d6", Pale: "#efecff"}

// Colours of site.css that a palette must go with.
const (
	ink      = "#14122b"
	backdrop = "#f6f6fa" // the darkest surface under a focus ring or a button
	grey     = "#ebebf1"
)

// The text and the background of errors and of warnings.
var warningTexts, warningPales = []string{"#8f1627", "#6b3a05"}, []string{"#ffebee", "#fff4dc"}

const (
	// minContrast is what WCAG 2 asks of text at level AA. A focus ring needs only 3.
	minContrast = 4.5
	// Colours nearer than these, by CIEDE2000 on a scale of 0 to 1, are easily mistaken for one another.
	similarText, similarPale = 0.13, 0.06
)

var colourPattern = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

// ParseColour returns a colour as #rrggbb. Empty text stays empty.
func ParseColour(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	digits := colourPattern.FindStringSubmatch(strings.ToLower(text))
	if digits == nil {
		return "", domain.Refuse(domain.Invalid, "colour is %.40q; write it in hexadecimal, such as #0b6e4f", text)
	}
	return colourOf("#" + digits[1]).Hex(), nil
}

// PaletteOf works the palette out for a colour that ParseColour has returned.
func PaletteOf(colour string) Palette {
	if colour == "" {
		return ownPalette
	}
	chosen := colourOf(colour)
	accent := readableOn(colourOf(backdrop), chosen)
	hover := darker(accent, 0.06)
	pale := rounded(chosen.BlendOkLab(colourOf("#ffffff"), 0.88))
	text := readableOn(colourOf(grey), readableOn(pale, hover))

	p := Palette{Accent: accent.Hex(), Hover: hover.Hex(), Text: text.Hex(), Pale: pale.Hex(), Darkened: accent.Hex() != colour}
	if isNear(text, warningTexts, similarText) {
		p.Text, p.LikeWarning = ink, true
	}
	if p.LikeWarning || isNear(pale, warningPales, similarPale) {
		p.Pale = grey
	}
	return p
}

// readableOn darkens a colour, keeping its hue, until it has enough contrast with a light background.
func readableOn(background, c colorful.Color) colorful.Color {
	readable := c
	for by := 0.005; luminance(background)+0.05 < minContrast*(luminance(readable)+0.05); by += 0.005 {
		readable = darker(c, by)
	}
	return readable
}

// darker lowers the lightness, and gives up as much chroma as a screen then cannot show.
func darker(c colorful.Color, by float64) colorful.Color {
	lightness, chroma, hue := c.OkLch()
	lightness = math.Max(lightness-by, 0)
	for chroma > 0 && !colorful.OkLch(lightness, chroma, hue).IsValid() {
		chroma = math.Max(chroma-0.002, 0)
	}
	return rounded(colorful.OkLch(lightness, chroma, hue))
}

func luminance(c colorful.Color) float64 {
	r, g, b := c.LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}

func isNear(c colorful.Color, others []string, distance float64) bool {
	return slices.ContainsFunc(others, func(other string) bool { return c.DistanceCIEDE2000(colourOf(other)) < distance })
}

// rounded is the colour that a browser will draw, so that contrast is measured on that.
func rounded(c colorful.Color) colorful.Color { return colourOf(c.Clamped().Hex()) }

func colourOf(hex string) colorful.Color {
	c, _ := colorful.Hex(hex) // every caller has a valid one
	return c
}
