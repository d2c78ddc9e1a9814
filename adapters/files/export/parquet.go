package export

import (
	"fmt"
	"io"
	"math"

	"github.com/parquet-go/parquet-go"

	"onsale/domain/money"
)

const (
	// One column may hold several currencies, so decimals have the scale of the finest.
	decimalScale     = 4
	decimalPrecision = 18
	// A row group is held in memory until it is written. It ends at either limit.
	rowGroupRows  = 20_000
	rowGroupBytes = 8 << 20
)

var parquetTypes = map[cellType]parquet.Node{
	textCell: parquet.String(), labelCell: parquet.String(), integerCell: parquet.Int(64), booleanCell: parquet.Leaf(parquet.BooleanType),
	decimalCell: parquet.Decimal(decimalScale, decimalPrecision, parquet.Int64Type), instantCell: parquet.Timestamp(parquet.Microsecond),
}

// orderedGroup keeps columns in the table's order. A parquet.Group sorts them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func writeParquet(w io.Writer, title string, columns []heading, rows rowSource) error {
	group := orderedGroup{Group: parquet.Group{}}
	for _, c := range columns {
		group.Group[c.name] = parquet.Optional(parquetTypes[c.cellType])
		group.fields = append(group.fields, parquet.Group{c.name: group.Group[c.name]}.Fields()...)
	}
	out := parquet.NewWriter(w, parquet.NewSchema(title, group), parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(rowGroupRows),
		&parquet.WriterConfig{CreatedBy: "onsale"}) // the default depends on how the program was built
	row, size := make(parquet.Row, len(columns)), 0
	err := rows(func(cells []cell) error {
		for n, c := range cells {
			if !c.filled {
				row[n] = parquet.NullValue().Level(0, 0, n)
				continue
			}
			value, err := parquetValue(columns[n], c)
			if err != nil {
				return err
			}
			row[n], size = value.Level(0, 1, n), size+len(c.text)
		}
		if _, err := out.WriteRows([]parquet.Row{row}); err != nil || size < rowGroupBytes {
			return err
		}
		size = 0
		return out.Flush()
	})
	if err != nil {
		return err
	}
	return out.Close()
}

func parquetValue(column heading, c cell) (parquet.Value, error) {
	switch column.cellType {
	case textCell, labelCell:
		return parquet.ByteArrayValue([]byte(c.text)), nil
	case booleanCell:
		return parquet.BooleanValue(c.number == 1), nil
	case decimalCell:
		digits, _ := money.Digits(c.text)
		factor := int64(math.Pow10(decimalScale - digits))
		if max(c.number, -c.number) >= int64(math.Pow10(decimalPrecision))/factor {
			return parquet.Value{}, fmt.Errorf("%s is %s, which is too large for a Parquet decimal; use csv", column.name, column.format(c))
		}
		return parquet.Int64Value(c.number * factor), nil
	}
	return parquet.Int64Value(c.number), nil
}
