package web

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/language"
	"onsale/domain"
)

// AtMost refuses the requests of a route for staff while this node is serving n of them.
func AtMost(n int, what string) huma.Middlewares {
	serving := semaphore.NewWeighted(int64(n))
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		if !serving.TryAcquire(1) {
			r, w := humago.Unwrap(ctx)
			WriteProblem(r.Context(), w, language.English, domain.Refuse(domain.Overloaded, "this server is busy with %d %s; try again in a moment", n, what))
			return
		}
		defer serving.Release(1)
		next(ctx)
	}}
}

// LargeBodiesInTurn has a route read one large body at a time, since each is held in
// memory several times over. The others wait unread.
func LargeBodiesInTurn() huma.Middlewares {
	const large = 1 << 20
	turn := semaphore.NewWeighted(1)
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		if r, _ := humago.Unwrap(ctx); r.ContentLength < 0 || r.ContentLength > large {
			if turn.Acquire(ctx.Context(), 1) != nil {
				return // the client has gone
			}
			defer turn.Release(1)
		}
		next(ctx)
	}}
}
