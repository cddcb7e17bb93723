taint_source(I) :- call_name(I, "receive").
taint_barrier(I) :- inst(I, _, /and).
