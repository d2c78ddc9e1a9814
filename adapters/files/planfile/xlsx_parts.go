package planfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"onsale/domain"
)

// Limits of a workbook. The library holds whole parts in memory, and makes an object of
// every style and shared string, so what a file may cost is tied to its size.
const (
	maxWorkbookBytes = 64 << 20
	maxParts         = 2000

	// A sheet unzips to about 10 times its size.
	unzipRatio, leastUnzipped = 100, 4 << 20
	// A style or a string takes at least 2 bytes zipped, with the cell that uses it.
	bytesPerItem, leastItems, maxItems = 2, 20_000, 1_000_000

	maxTokenBytes = 256 << 10 // a cell has up to 32,767 characters
	maxDepth      = 32
	maxCellsInRow = 16_384
	maxSheets     = 250
	// Each cell's format is searched for and parsed again. Excel allows 250, of 255 characters.
	maxFormats, maxFormatBytes = 1000, 1024
)

// neededParts are the root elements of the parts from which cells are read, each with the
// name under which the library looks for it, if that is fixed.
var neededParts = map[string]string{
	"Types": "", "Relationships": "", "workbook": "", "worksheet": "", "chartsheet": "", "dialogsheet": "", "macrosheet": "",
	"sst": "xl/sharedStrings.xml", "styleSheet": "xl/styles.xml",
}

func errWorkbookLimit(format string, args ...any) error {
	return domain.Refuse(domain.TooLarge, "the workbook has "+format+", which is the limit; save the plan's sheet as CSV", args...)
}

// checkWorkbook returns the workbook with only the parts that are needed, once they are known to
// be sound and within the limits. Parts are recognised by their content, since they may have any
// name. Pictures and the like are never unzipped.
func checkWorkbook(data []byte) ([]byte, error) {
	if len(data) > maxWorkbookBytes {
		return nil, errWorkbookLimit("more than %d MiB", maxWorkbookBytes>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, unreadable(err)
	}
	if len(archive.File) > maxParts {
		return nil, errWorkbookLimit("more than %d parts", maxParts)
	}
	var checked bytes.Buffer
	v := workbookCheck{
		out:       zip.NewWriter(&checked),
		mostBytes: min(MaxBytes, leastUnzipped+unzipRatio*uint64(len(data))),
		mostItems: min(maxItems, leastItems+len(data)/bytesPerItem),
	}
	zipped := uint64(0)
	for _, file := range archive.File {
		if file.Name == "mimetype" {
			return nil, domain.Refuse(domain.Invalid, "the plan is an OpenDocument file; save it as .xlsx or CSV")
		}
		if zipped += min(file.CompressedSize64, maxWorkbookBytes+1); zipped > uint64(len(data)) {
			return nil, unreadable(errors.New("its parts overlap"))
		}
		if err := v.part(file); domain.CodeOf(err) != "" {
			return nil, err
		} else if err != nil {
			return nil, unreadable(err)
		}
	}
	if err := v.out.Close(); err != nil {
		return nil, unreadable(err)
	}
	return checked.Bytes(), nil
}

// workbookCheck keeps count over all parts of a workbook.
type workbookCheck struct {
	out              *zip.Writer
	bytes, mostBytes uint64
	items, mostItems int
	sheets, formats  int
	cellsInRow       int
}

func (v *workbookCheck) part(file *zip.File) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	tokens := newTokenReader(content)
	root, err := tokens.root()
	if name := strings.ToLower(file.Name); err != nil && strings.HasPrefix(name, "xl/") && strings.HasSuffix(name, ".xml") {
		return err
	}
	name, needed := neededParts[root]
	if !needed {
		return nil
	}
	// The declared size can be trusted: archive/zip reads no more than that.
	if file.UncompressedSize64 > v.mostBytes-v.bytes {
		return errWorkbookLimit("more than %d MiB once unzipped, for a file of its size", v.mostBytes>>20)
	}
	v.bytes += file.UncompressedSize64
	if err := v.elements(tokens, root); err != nil {
		return err
	}
	if name != "" {
		file.Name = name
	}
	return v.out.Copy(file)
}

// elements reads a part to its end. The library would treat an error in a sheet as the end of the
// sheet, and silently lose the remaining seats.
func (v *workbookCheck) elements(tokens tokenReader, root string) error {
	for depth := 1; ; {
		token, err := tokens.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch element := token.(type) {
		case xml.EndElement:
			depth--
		case xml.StartElement:
			if depth++; depth > maxDepth {
				return errWorkbookLimit("XML nested more than %d deep", maxDepth)
			}
			if err := v.count(root, element); err != nil {
				return err
			}
		}
	}
}

func (v *workbookCheck) count(root string, element xml.StartElement) error {
	switch name := element.Name.Local; {
	case root == "worksheet" && name == "row":
		v.cellsInRow = 0
	case root == "worksheet" && name == "c":
		v.cellsInRow++
	case root == "worksheet" && (name == "v" || name == "f" || name == "is"), name == "t": // text, which its size bounds
	case name == "sheet":
		v.sheets++
	case name == "numFmt":
		if slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return len(a.Value) > maxFormatBytes }) {
			return errWorkbookLimit("a number format of more than %d bytes", maxFormatBytes)
		}
		v.formats++
	default:
		v.items++
	}
	switch {
	case v.cellsInRow > maxCellsInRow:
		return errWorkbookLimit("a row of more than %d cells", maxCellsInRow)
	case v.sheets > maxSheets:
		return errWorkbookLimit("more than %d sheets", maxSheets)
	case v.formats > maxFormats:
		return errWorkbookLimit("more than %d number formats", maxFormats)
	case v.items > v.mostItems:
		return errWorkbookLimit("more than %d styles and strings, for a file of its size", v.mostItems)
	}
	return nil
}

// tokenReader reads XML, and never holds more than maxTokenBytes of it.
type tokenReader struct {
	decoder *xml.Decoder
	source  *io.LimitedReader
}

func newTokenReader(r io.Reader) tokenReader {
	source := &io.LimitedReader{R: r}
	return tokenReader{xml.NewDecoder(source), source}
}

func (r tokenReader) next() (xml.Token, error) {
	r.source.N = maxTokenBytes
	token, err := r.decoder.Token()
	if r.source.N == 0 {
		return nil, errWorkbookLimit("a tag or text of more than %d KiB", maxTokenBytes>>10)
	}
	return token, err
}

// root reads up to the first element, and returns its name.
func (r tokenReader) root() (string, error) {
	const mostInProlog = 8
	for range mostInProlog {
		token, err := r.next()
		if element, ok := token.(xml.StartElement); ok || err != nil {
			return element.Name.Local, err
		}
	}
	return "", errors.New("a part is not XML")
}
