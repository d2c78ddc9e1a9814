package planfile

import "fmt"

// warnings keeps the first warning of each kind and counts the rest, so that
// their number does not grow with the file. A format string is a kind.
type warnings []warning

type warning struct {
	format, text string
	more         int
}

func (w *warnings) add(format string, args ...any) {
	for i := range *w {
		if (*w)[i].format == format {
			(*w)[i].more++
			return
		}
	}
	*w = append(*w, warning{format: format, text: fmt.Sprintf(format, args...)})
}

func (w *warnings) texts() []string {
	var texts []string
	for _, each := range *w {
		if each.more > 0 {
			each.text += fmt.Sprintf(" (and %d more like this)", each.more)
		}
		texts = append(texts, each.text)
	}
	return texts
}
