package live

import (
	"encoding/json"
	"fmt"

	"github.com/gorilla/websocket"

	"onsale/domain"
)

// request is the one message that a client sends.
type request struct {
	Pass     string   `json:"pass"`
	Sections []string `json:"sections"`
}

// What the server sends. None of it says anything about a buyer.
type (
	snapshot struct {
		Type    string `json:"type"`
		Section string `json:"section"`
		Seats   string `json:"seats"`
	}
	delta struct {
		Type    string            `json:"type"`
		Section string            `json:"section"`
		Seats   map[string]string `json:"seats"`
	}
	summary struct {
		Type      string         `json:"type"`
		Available map[string]int `json:"available"`
	}
	refusal struct {
		Type   string      `json:"type"`
		Code   domain.Code `json:"code"`
		Detail string      `json:"detail"`
	}
)

// frame is a message encoded once, for any number of sockets.
type frame struct {
	message *websocket.PreparedMessage
	size    int
}

func newFrame[T snapshot | delta | summary | refusal](message T) *frame {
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
