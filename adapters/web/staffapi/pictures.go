package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/picture"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/shop"
)

// maxPictureBodyBytes is the largest file in base64, and some room.
const maxPictureBodyBytes = picture.MaxBytes*4/3 + 1<<20

// PictureUpload is a file to make a picture of.
type PictureUpload struct {
	Kind shop.PictureKind `json:"kind" enum:"logo,show" doc:"A logo keeps its transparency. A show's picture is larger."`
	File []byte           `json:"file_base64" doc:"A PNG, JPEG or WebP file of up to 12 MiB and 25 million pixels."`
}

// StoredPicture is a picture that a show or the seller can now name.
type StoredPicture struct {
	Digest string `json:"digest" doc:"For a show's picture or the seller's logo. It is served at /pictures/DIGEST."`
}

type pictureInput struct {
	Digest string `path:"digest" doc:"The picture's."`
}

func (a *shopAPI) pictureRoutes(s *web.Server) {
	web.Route(s, "POST /admin/pictures", web.Staff(), huma.Operation{
		OperationID: "uploadPicture", Summary: "Upload a logo or a show's picture", DefaultStatus: http.StatusCreated,
		Description:  "It is scaled and encoded anew, without its metadata. The same file gives the same digest.",
		MaxBodyBytes: maxPictureBodyBytes, BodyReadTimeout: time.Minute, Middlewares: web.LargeBodiesInTurn(),
	}, func(ctx context.Context, _ web.Caller, in *web.Body[PictureUpload]) (*web.Body[StoredPicture], error) {
		p, err := picture.Prepare(ctx, in.Body.Kind, in.Body.File)
		if err != nil {
			return nil, err
		}
		return web.Reply(StoredPicture{p.Digest().String()}), a.shop.AddPicture(ctx, p)
	})

	web.Route(s, "DELETE /admin/pictures/{digest}", web.Staff(), huma.Operation{
		OperationID: "removePicture", Summary: "Delete a picture that is no longer used", Description: "Browsers and a CDN may still have copies.",
	}, func(ctx context.Context, _ web.Caller, in *pictureInput) (*struct{}, error) {
		showID, err := a.live.ShowWithPicture(ctx, in.Digest)
		if err != nil {
			return nil, err
		}
		if showID != "" {
			return nil, domain.Refuse(commands.PictureInUse, "this is the picture of the show %s; change that first", showID)
		}
		return nil, a.shop.RemovePicture(ctx, in.Digest)
	})
}
