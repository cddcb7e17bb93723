package export

import (
	"net/url"
	"strings"
	"testing"
)

func TestLongPathsKeepTheirEndsAndStayApart(t *testing.T) {
	tail := strings.Repeat("/é folder", 40) + "/main.ll"
	first, second := partitionName("a"+tail), partitionName("b"+tail)
	path, err := url.PathUnescape(strings.TrimPrefix(first, partitionKey))
	if err != nil || first == second || len(first) > longestName || !strings.HasSuffix(path, "/é folder/main.ll") {
		t.Errorf("the folders are %s and %s (%v)", first, second, err)
	}
}
