package pages_test

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"onsale/domain/testkit/expect"
)

func TestTheLinterFindsProseInAFansScriptAndLetsNamesPass(t *testing.T) {
	prose := []string{
		`button("Pay", pay)`,
		`x = { text: "nothing was held" }`,
		"x = `${n} left`",
		`el("p", {}, sold ? "sold" : t("seat.available"))`,
		`el("img", { alt: "Logo" })`,
		`count(n, "seat")`,
	}
	names := []string{
		`button(t("basket.apply"), pay, "primary wide")`,
		`el("p", { class: "muted aside", role: "status" }, " · ")`,
		`x = { "Accept-Language": key === "Escape" ? "ArrowUp" : "en-GB" }`,
		`throw new Error("a bug that no fan reads")`,
	}
	lint := exec.CommandContext(t.Context(), "node_modules/.bin/eslint", "--format", "json", "--stdin", "--stdin-filename", "static/show/new.js")
	lint.Stdin = strings.NewReader(strings.Join(append(prose, names...), ";\n"))
	output, _ := lint.Output() // it exits with 1 when it finds something
	var files []struct {
		Messages []struct {
			RuleID string
			Line   int
		}
	}
	expect.OK(t, json.Unmarshal(output, &files))
	var lines []int
	for _, message := range files[0].Messages {
		if message.RuleID == "onsale/literal-words" {
			lines = append(lines, message.Line)
		}
	}
	expect.Equal(t, "the lines with prose", lines, []int{1, 2, 3, 4, 5, 6})
}
