// Code generated from rules/schema/options.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// AssumedOriginRelation describes assumed_origin.
var AssumedOriginRelation = facts.NewRelation("assumed_origin", 1)

// AssumedOrigin states assumed_origin(Origin).
func AssumedOrigin(b *facts.Builder, origin facts.Value) {
	b.Add(AssumedOriginRelation, origin)
}
