package term

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/irlog/irlog/facts"
)

// patterns holds compiled regular expressions, by their text.
var patterns sync.Map

func compiled(pattern string) (*regexp.Regexp, error) {
	if known, found := patterns.Load(pattern); found {
		return known.(*regexp.Regexp), nil
	}
	expression, err := regexp.Compile(pattern)
	if err == nil {
		patterns.Store(pattern, expression)
	}
	return expression, err
}

// text returns a string, or what an entity or a type prints as.
func (t Terms) text(v facts.Value) (text string, isText bool) {
	switch c := t.Get(v); {
	case c.Kind == facts.String:
		return c.Text, true
	case t.Spell != nil && (c.Kind == facts.Entity || c.Kind == facts.Struct):
		text = t.Spell(v)
	}
	return text, text != ""
}

func infallible(test func(text, part string) bool) func(text, part string) (bool, error) {
	return func(text, part string) (bool, error) { return test(text, part), nil }
}

var textTests = map[string]func(text, part string) (bool, error){
	":string:starts_with": infallible(strings.HasPrefix),
	":string:ends_with":   infallible(strings.HasSuffix),
	":string:contains":    infallible(strings.Contains),
	":string:matches": func(text, pattern string) (bool, error) {
		expression, err := compiled(pattern)
		return err == nil && expression.MatchString(text), err
	},
}

func (t Terms) textTest(name string, test func(text, part string) (bool, error)) Predicate {
	return func(args, rows []facts.Value) ([]facts.Value, error) {
		text, isText := t.text(args[0])
		part, isPart := t.text(args[1])
		if !isText || !isPart {
			holds, err := t.mangleTest(name, t.spelt(args))
			return appendIf(holds, rows, args...), err
		}
		holds, err := test(text, part)
		if err != nil {
			return rows, t.failure(name, args, err)
		}
		return appendIf(holds, rows, args...), nil
	}
}

// capture returns the first group of the first match, or the whole match if the pattern has no group.
func (t Terms) capture(args []facts.Value) (facts.Value, error) {
	text, isText := t.text(args[0])
	pattern, isPattern := t.text(args[1])
	expression, err := compiled(pattern)
	if !isText || !isPattern {
		err = errors.New("it takes a string and a pattern")
	}
	if err != nil {
		return facts.None, t.failure("fn:string:capture", args, err)
	}
	if groups := expression.FindStringSubmatch(text); groups != nil {
		return t.String(groups[min(1, len(groups)-1)]), nil
	}
	return t.String(""), nil
}

// byteAt returns a byte of a string, and 0 outside it, as after the end of a C string.
func (t Terms) byteAt(args []facts.Value) (facts.Value, error) {
	text, isText := t.text(args[0])
	index, isInteger := t.Integer(args[1])
	if !isText || !isInteger {
		return facts.None, t.failure("fn:string:byte", args, errors.New("it takes a string and an index"))
	}
	if index < 0 || index >= int64(len(text)) {
		return t.Int(0), nil
	}
	return t.Int(int(text[index])), nil
}

// MaxText is the length of the longest string that a function may build. Limits on time and memory
// cannot interrupt a single call, so each has to be short.
const MaxText = 64 << 20

var errLongText = fmt.Errorf("its result would be longer than the limit of %d MiB; does a recursion keep growing it?", MaxText>>20)

func (t Terms) concat(args []facts.Value) (facts.Value, error) {
	parts, length := make([]string, len(args)), 0
	for i, arg := range args {
		var isText bool
		if n, isInteger := t.Integer(arg); isInteger {
			parts[i] = strconv.FormatInt(n, 10)
		} else if parts[i], isText = t.text(arg); !isText {
			v, err := t.mangleFunction("fn:string:concat", args[i:i+1])
			if err != nil {
				return facts.None, err
			}
			parts[i] = t.Get(v).Text
		}
		length += len(parts[i])
	}
	if length > MaxText {
		return facts.None, t.failure("fn:string:concat", args, errLongText)
	}
	return t.String(strings.Join(parts, "")), nil
}

func (t Terms) replace(args []facts.Value) (facts.Value, error) {
	text, old, replacement := t.Get(args[0]).Text, t.Get(args[1]).Text, t.Get(args[2]).Text
	count := int64(strings.Count(text, old))
	if most, _ := t.Integer(args[3]); most >= 0 {
		count = min(count, most)
	}
	if int64(len(text))+count*int64(len(replacement)-len(old)) > MaxText {
		return facts.None, t.failure("fn:string:replace", args, errLongText)
	}
	return t.mangleFunction("fn:string:replace", args)
}
