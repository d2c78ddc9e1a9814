package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"onsale/adapters/files/planfile"
	"onsale/adapters/files/showfile"
	"onsale/domain"
	"onsale/domain/seating"
)

type planCmd struct {
	Check planCheckCmd `cmd:"" help:"Read a plan and say what is in it. Stores nothing."`
}

type planCheckCmd struct {
	File        string `arg:"" help:"A CSV, TSV, xlsx or pretix JSON plan."`
	JSON        bool   `help:"Print JSON."`
	SVG         string `help:"Also draw the plan into this file." placeholder:"FILE"`
	Arrangement string `help:"Where the sections of a plan without coordinates are, as in a show file: '[[Left, Right], [Balcony]]'." placeholder:"LINES"`
}

func (cmd planCheckCmd) Run(t terminal) error {
	plan, warnings, err := planfile.ReadFile(cmd.File)
	if err != nil {
		return err
	}
	arrangement, err := showfile.ParseArrangement(cmd.Arrangement)
	if err != nil {
		return err
	}
	if plan, err = planfile.Complete(plan, nil, arrangement); err != nil {
		return err
	}
	if cmd.SVG != "" {
		var picture bytes.Buffer
		if err := planfile.WriteSVG(&picture, plan); err != nil {
			return err
		}
		if err := os.WriteFile(cmd.SVG, picture.Bytes(), 0o644); err != nil {
			return err
		}
	}
	if cmd.JSON {
		summary := map[string]any{
			"seats": len(plan.Seats), "sections": len(plan.Sections), "categories": plan.Categories, "warnings": append([]string{}, warnings...),
		}
		if plan.Sketch && len(plan.Sections) > 1 {
			summary["arrangement"] = planfile.ArrangementOf(plan)
		}
		return json.NewEncoder(t.out).Encode(summary)
	}
	return t.table(describePlan(plan, warnings))
}

func describePlan(plan *seating.Plan, warnings []string) (rows [][]string) {
	sections := "sections"
	if len(plan.Sections) == 1 {
		sections = "section"
	}
	rows = append(rows, []string{fmt.Sprintf("%s in %d %s", domain.SeatCount(len(plan.Seats)), len(plan.Sections), sections)}, nil)
	rows = append(rows, []string{"Section", "Seats", "First seat's id"})
	for _, s := range plan.Sections {
		rows = append(rows, []string{s.Name, fmt.Sprint(s.End - s.First), plan.Seats[s.First].ID})
	}
	counts := map[string]int{}
	for i := range plan.Seats {
		counts[plan.Seats[i].Category]++
	}
	rows = append(rows, nil, []string{"Category", "Seats"})
	for _, category := range plan.Categories {
		rows = append(rows, []string{category, fmt.Sprint(counts[category])})
	}
	if plan.Sketch {
		rows = append(rows, nil, []string{"The plan has no coordinates, so its map is a sketch. From the stage backwards:"}, nil, []string{"arrangement:"})
		for _, sections := range planfile.ArrangementOf(plan) {
			line, _ := json.Marshal(sections) // strings always encode
			rows = append(rows, []string{"- " + string(line)})
		}
	}
	for _, warning := range warnings {
		rows = append(rows, nil, []string{"Warning: " + warning})
	}
	return rows
}
