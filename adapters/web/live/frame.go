package live

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/gorilla/websocket"

	"onsale/domain"
	"onsale/domain/seating"
)

// request is the one message that a client sends.
type request struct {
	Pass     string   `json:"pass,omitempty" doc:"Needed while the show, or the presale, has a waiting room."`
	Sections []string `json:"sections,omitempty" doc:"Those to watch, in place of any before."`
}

// requestLimit is the size of a request that names every section of a plan, with each
// character escaped that any encoder escapes, and room to spare.
func requestLimit(plan *seating.Plan) int {
	const pass, punctuation = 4 << 10, 16
	size := pass
	for _, section := range plan.Sections {
		size += punctuation
		for _, r := range section.Name {
			if size++; r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
				size += len(`\ud83d\ude00`)
			}
		}
	}
	return size
}

func readRequest(message io.Reader, limit int) (r request, err error) {
	data, err := io.ReadAll(io.LimitReader(message, int64(limit)+1))
	switch {
	case err != nil:
		return r, err
	case len(data) > limit:
		return r, domain.Refuse(domain.TooLarge, "a message for this show may have %d bytes; name each section once", limit)
	case json.Unmarshal(data, &r) != nil:
		return r, domain.Refuse(domain.Invalid, `send JSON such as {"pass": "...", "sections": ["C"]}`)
	}
	return r, nil
}

// What the server sends. None of it says anything about a buyer.
type (
	snapshot struct {
		Type        string `json:"type" enum:"snapshot"`
		Section     string `json:"section"`
		Seats       string `json:"seats" doc:"Each seat's status by its first letter, in plan order."`
		PlanVersion int    `json:"plan_version,omitempty"`
	}
	planChange struct {
		Type        string `json:"type" enum:"plan"`
		PlanVersion int    `json:"plan_version" doc:"Fetch this version before you read the snapshots that follow."`
	}
	delta struct {
		Type    string            `json:"type" enum:"delta"`
		Section string            `json:"section"`
		Seats   map[string]string `json:"seats" doc:"The seats that have changed, by id."`
	}
	summary struct {
		Type      string         `json:"type" enum:"summary"`
		Available map[string]int `json:"available" doc:"Free seats by section: all sections first, and then those that change."`
	}
	refusal struct {
		Type   string      `json:"type" enum:"error" doc:"The socket closes after it."`
		Code   domain.Code `json:"code"`
		Detail string      `json:"detail"`
	}
)

// Messages returns an empty value of what a client sends, and of each frame, for the OpenAPI document.
func Messages() (fromClient any, frames []any) {
	return request{}, []any{snapshot{}, planChange{}, delta{}, summary{}, refusal{}}
}

// frame is a message encoded once, for any number of sockets.
type frame struct {
	message *websocket.PreparedMessage
	size    int
}

func newFrame[T snapshot | planChange | delta | summary | refusal](message T) *frame {
	data, err := json.Marshal(message)
	if err != nil {
		panic(fmt.Sprintf("live: strings and numbers did not encode: %v", err))
	}
	prepared, err := websocket.NewPreparedMessage(websocket.TextMessage, data)
	if err != nil {
		panic(fmt.Sprintf("live: a text message did not frame: %v", err))
	}
	return &frame{message: prepared, size: len(data)}
}
