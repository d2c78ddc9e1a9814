package web

import (
	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/adapters/web/pages"
	"onsale/domain/shop"
	"onsale/domain/show"
)

// Paperwork names an order's receipt and credit notes.
type Paperwork struct {
	ReceiptNumber string   `json:"receipt_number,omitempty" doc:"Unpaid orders and comps have none."`
	ReceiptPath   string   `json:"receipt_path,omitempty" doc:"The printable page with the receipt and the credit notes, if there is either."`
	CreditNotes   []string `json:"credit_notes,omitempty" doc:"Their numbers, oldest first."`
}

// PaperworkOf describes an order's paperwork. prefix goes before the path at which its fan reads it.
func PaperworkOf(o *show.Order, prefix string) Paperwork {
	view := Paperwork{ReceiptNumber: receipt.Number(o), CreditNotes: receipt.CreditNoteNumbers(o)}
	if path := receipt.Path(o); path != "" {
		view.ReceiptPath = prefix + path
	}
	return view
}

// SendReceipt answers with the page of an order's paperwork.
func SendReceipt(l language.Language, seller shop.Seller, o *show.ListedOrder) (*huma.StreamResponse, error) {
	page, err := pages.Receipt(l, seller, receipt.All(l, o))
	return Raw(page), err
}
