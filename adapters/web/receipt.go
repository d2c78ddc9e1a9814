package web

import (
	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web/pages"
	"onsale/domain/show"
	"onsale/readmodels/receipt"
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

// SendReceipt answers with the page of an order's paperwork, unless reading that has failed.
func SendReceipt(o show.ListedOrder, failed error) (*huma.StreamResponse, error) {
	if failed != nil {
		return nil, failed
	}
	page, err := pages.Receipt(receipt.All(&o))
	return Raw(page), err
}
