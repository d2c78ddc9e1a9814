package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/redis/rueidis"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
)

// The yardstick is the fastest design that a team would pick instead of ours: net/http before a Redis script
// that claims the seats and writes the order. It checks the fan's token as we do. It keeps no history and no
// views, and has no limits for a fan, no coupons and no expiry.
//
// claimScript's keys are the order and then its seats. Its arguments are the order's id and its JSON.
var claimScript = rueidis.NewLuaScript(`
	local claims = {}
	for i = 2, #KEYS do
		claims[2*i-3], claims[2*i-2] = KEYS[i], ARGV[1]
	end
	if redis.call('MSETNX', unpack(claims)) == 0 then return 0 end
	redis.call('SET', KEYS[1], ARGV[2])
	return 1`)

// yardstickVariable makes the test binary serve the yardstick. It holds Redis's address, or noStore.
const (
	yardstickVariable = "ONSALE_BENCH_YARDSTICK"
	noStore           = "none"
)

func init() {
	if store := os.Getenv(yardstickVariable); store != "" {
		log.Fatal(serveYardstick(store))
	}
}

func yardstickSigner() *tokens.Signer {
	keys := [][]byte{[]byte("the key of a benchmark")}
	return tokens.NewSigner(keys, keys, time.Now)
}

func seatKey(showID, seatID string) string { return "seat:" + showID + ":" + seatID }
func orderKey(orderID string) string       { return "order:" + orderID }

// redisClient sends all callers' commands down one connection, so that they share writes and fsyncs.
func redisClient(addr string) (rueidis.Client, error) {
	return rueidis.NewClient(rueidis.ClientOption{
		InitAddress: []string{addr}, ForceSingleClient: true, DisableCache: true, AlwaysPipelining: true, PipelineMultiplex: -1,
	})
}

type yardstick struct {
	redis  rueidis.Client // nil for no store
	signer *tokens.Signer
	prices map[string]int64
}

type yardstickOrder struct {
	ID        string    `json:"order_id"`
	FanID     string    `json:"fan_id"`
	SeatIDs   []string  `json:"seat_ids"`
	Amount    int64     `json:"amount"`
	HeldUntil time.Time `json:"held_until"`
}

func serveYardstick(store string) (err error) {
	debug.SetGCPercent(400) // its heap is small, so by default it would collect all the time
	y := &yardstick{signer: yardstickSigner(), prices: map[string]int64{}}
	for _, seat := range stadium.Plan().Seats {
		y.prices[seat.ID] = 9500
	}
	if store != noStore {
		if y.redis, err = redisClient(store); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	mux := http.NewServeMux()
	mux.HandleFunc("POST /events/{id}/holds", func(w http.ResponseWriter, r *http.Request) {
		status, answer := y.hold(r)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = w.Write(answer) // it fails only if the client has gone
	})
	return http.Serve(listener, mux)
}

func (y *yardstick) hold(r *http.Request) (status int, answer []byte) {
	fan, ok := y.signer.CheckFan(web.Bearer(r))
	if !ok {
		return http.StatusForbidden, nil
	}
	var request struct {
		SeatIDs []string `json:"seat_ids"`
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, 32<<10))
	if err != nil || json.Unmarshal(body, &request) != nil || len(request.SeatIDs) == 0 {
		return http.StatusBadRequest, nil
	}
	showID := r.PathValue("id")
	order := yardstickOrder{ID: y.signer.NewOrderID(showID, fan.ID), FanID: fan.ID, SeatIDs: request.SeatIDs, HeldUntil: time.Now().Add(10 * time.Minute)}
	keys := append(make([]string, 0, 1+len(order.SeatIDs)), orderKey(order.ID))
	for _, id := range order.SeatIDs {
		price, known := y.prices[id]
		if !known {
			return http.StatusUnprocessableEntity, nil
		}
		order.Amount, keys = order.Amount+price, append(keys, seatKey(showID, id))
	}
	if answer, err = json.Marshal(order); err != nil {
		return http.StatusInternalServerError, nil
	}
	if y.redis == nil {
		return http.StatusCreated, answer
	}
	// The client takes a faster path for a context that cannot end.
	switch won, err := claimScript.Exec(context.Background(), y.redis, keys, []string{order.ID, rueidis.BinaryString(answer)}).AsBool(); {
	case err != nil:
		return http.StatusServiceUnavailable, []byte(err.Error())
	case !won:
		return http.StatusConflict, nil
	}
	return http.StatusCreated, answer
}
