package web

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/domain/testkit/expect"
)

func TestLargePlansAreReadInTurnAndSmallOnesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int32
		gate, finish := LargeBodiesInTurn()[0], make(chan struct{})
		for _, length := range []int64{40 << 20, -1, 40 << 20, 5000} {
			r := httptest.NewRequest(http.MethodPost, "/", nil)
			r.ContentLength = length
			go gate(humago.NewContext(&huma.Operation{}, r, httptest.NewRecorder()), func(huma.Context) {
				started.Add(1)
				<-finish
			})
		}
		synctest.Wait()
		expect.Equal(t, "being read", started.Load(), 2)
		close(finish)
		synctest.Wait()
		expect.Equal(t, "read in the end", started.Load(), 4)
	})
}
