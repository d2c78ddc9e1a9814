package planfile_test

import (
	"bytes"
	"encoding/xml"
	"slices"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain/seating"
)

type picture struct {
	Circles []struct {
		Fill string `xml:"fill,attr"`
	} `xml:"circle"`
	Stage struct {
		X      float64 `xml:"x,attr"`
		Y      float64 `xml:"y,attr"`
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"g>rect"`
	Names  []string `xml:"g>text"`
	Legend []string `xml:"text"`
}

func wantWellFormedSVG(t *testing.T, plan *seating.Plan) picture {
	t.Helper()
	var svg bytes.Buffer
	if err := planfile.WriteSVG(&svg, plan); err != nil {
		t.Fatal(err)
	}
	var p picture
	if err := xml.Unmarshal(svg.Bytes(), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestADrawingColoursSeatsAsItsLegendSays(t *testing.T) {
	plan, _ := parse(t, oneRow("seat,category", "1,Gold 2,Silver 3,Gold"))
	p := wantWellFormedSVG(t, plan)
	if len(p.Circles) != 5 || !slices.Equal(p.Legend, []string{"Gold (2)", "Silver (1)"}) {
		t.Fatalf("got %+v", p)
	}
	gold, silver := p.Circles[3], p.Circles[4]
	if gold == silver || p.Circles[0] != gold || p.Circles[1] != silver || p.Circles[2] != gold {
		t.Errorf("got %+v", p.Circles)
	}
}

func TestLabelsStayTextInADrawing(t *testing.T) {
	const label = `</text><script>alert('&%s')</script>`
	plan, _ := parse(t, "section,row,seat,category\n"+label+",1,1,"+label)
	if p := wantWellFormedSVG(t, plan); !slices.Equal(p.Names, []string{"Stage", label}) || !slices.Equal(p.Legend, []string{label + " (1)"}) {
		t.Errorf("got %+v", p)
	}
}

func TestADrawingHasTheStageInFrontOfTheFirstRow(t *testing.T) {
	const header = "row,seat,x,y\n"
	top, _ := parse(t, header+"1,1,0,0\n1,2,1,0\n2,1,0,48\n2,2,1,48\n")
	if s := wantWellFormedSVG(t, top).Stage; s.X+s.Width/2 != 0.5 || s.Y+s.Height != -4 {
		t.Errorf("got %+v for a stage at %v", s, top.Stage())
	}
	bottom, _ := parse(t, header+"1,1,0,48\n1,2,1,48\n2,1,0,0\n2,2,1,0\n")
	if s := wantWellFormedSVG(t, bottom).Stage; s.X+s.Width/2 != 0.5 || s.Y != 52 {
		t.Errorf("got %+v for a stage at %v", s, bottom.Stage())
	}
}
