package store

import (
	"encoding/json"
	"maps"
)

// Change sets some fields of what is stored, by their names in JSON, and leaves the others alone. So
// a tab cannot undo what another has done to a field that it did not touch.
type Change struct {
	Fields map[string]json.RawMessage
	// Was has the texts that the change was made to. It is refused if one of those is no longer what is stored.
	Was map[string]string
}

// UnmarshalJSON reads an object of the fields, with Was among them as "was".
func (c *Change) UnmarshalJSON(encoded []byte) error {
	if err := json.Unmarshal(encoded, &c.Fields); err != nil {
		return err
	}
	was, has := c.Fields["was"]
	if !has {
		return nil
	}
	delete(c.Fields, "was")
	return json.Unmarshal(was, &c.Was)
}

// Changed returns a value with a change, or isStale if that was made to another text.
func Changed[T any](stored T, c Change) (changed T, isStale bool, err error) {
	fields, err := recoded[map[string]json.RawMessage](stored)
	if err != nil {
		return changed, false, err
	}
	for name, was := range c.Was {
		var is string
		_ = json.Unmarshal(fields[name], &is) // a text that is not there is empty
		if is != was {
			return changed, true, nil
		}
	}
	maps.Copy(fields, c.Fields)
	changed, err = recoded[T](fields)
	return changed, false, err
}

func recoded[T any](value any) (other T, err error) {
	encoded, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(encoded, &other)
	}
	return other, err
}
