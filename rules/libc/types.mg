# What the type names in library prototypes mean on each target.

# A name, its kind, and its bytes under ILP32, LP64 and LLP64. A size of 0 differs between systems:
# a declaration may then have any size, and a pointer to the type counts as void *.
scalar("char",               /char,     1, 1, 1).
scalar("signed char",        /signed,   1, 1, 1).
scalar("unsigned char",      /unsigned, 1, 1, 1).
scalar("bool",               /unsigned, 1, 1, 1).
scalar("short",              /signed,   2, 2, 2).
scalar("unsigned short",     /unsigned, 2, 2, 2).
scalar("int",                /signed,   4, 4, 4).
scalar("unsigned",           /unsigned, 4, 4, 4).
scalar("unsigned int",       /unsigned, 4, 4, 4).
scalar("long",               /signed,   4, 8, 4).
scalar("unsigned long",      /unsigned, 4, 8, 4).
scalar("long long",          /signed,   8, 8, 8).
scalar("unsigned long long", /unsigned, 8, 8, 8).
scalar("float",              /float,    4, 4, 4).
scalar("double",             /float,    8, 8, 8).
scalar("long double",        /float,    0, 0, 0).

scalar("int8_t",    /signed,   1, 1, 1).
scalar("uint8_t",   /unsigned, 1, 1, 1).
scalar("int16_t",   /signed,   2, 2, 2).
scalar("uint16_t",  /unsigned, 2, 2, 2).
scalar("int32_t",   /signed,   4, 4, 4).
scalar("uint32_t",  /unsigned, 4, 4, 4).
scalar("int64_t",   /signed,   8, 8, 8).
scalar("uint64_t",  /unsigned, 8, 8, 8).
scalar("intmax_t",  /signed,   8, 8, 8).
scalar("uintmax_t", /unsigned, 8, 8, 8).
scalar("size_t",    /unsigned, 4, 8, 8).
scalar("ssize_t",   /signed,   4, 8, 8).
scalar("ptrdiff_t", /signed,   4, 8, 8).
scalar("intptr_t",  /signed,   4, 8, 8).
scalar("uintptr_t", /unsigned, 4, 8, 8).

scalar("pid_t",     /signed,   4, 4, 0).
scalar("uid_t",     /unsigned, 4, 4, 4).
scalar("gid_t",     /unsigned, 4, 4, 4).
scalar("socklen_t", /unsigned, 4, 4, 4).
scalar("time_t",    /signed,   0, 8, 8).
scalar("off_t",     /signed,   0, 8, 0).
scalar("mode_t",    /unsigned, 0, 0, 0).
scalar("nfds_t",    /unsigned, 0, 0, 0).

# Systems disagree on the sign of these, and on whether a thread is a pointer.
scalar("clock_t",   /number,   0, 0, 4).
scalar("clockid_t", /number,   4, 4, 4).
scalar("wchar_t",   /number,   0, 4, 2).
scalar("wint_t",    /number,   0, 4, 2).
scalar("pthread_t", /pointer_or_number, 4, 8, 8).

# A target's data model is its widths and the sign of its plain char.
data_model_of(Widths, Char, Model) :-
  :list:member(Widths, [/ilp32, /lp64, /llp64]), :list:member(Char, [/signed, /unsigned]), Model = {/widths: Widths, /char: Char}.

width(Name, /ilp32, Kind, Bytes) :- scalar(Name, Kind, Bytes, _, _).
width(Name, /lp64, Kind, Bytes) :- scalar(Name, Kind, _, Bytes, _).
width(Name, /llp64, Kind, Bytes) :- scalar(Name, Kind, _, _, Bytes).

sized(Name, Model, Kind, Bytes) :- data_model_of(Widths, _, Model), width(Name, Widths, Kind, Bytes), Kind != /char .
sized(Name, Model, Char, Bytes) :- data_model_of(Widths, Char, Model), width(Name, Widths, /char, Bytes).

address_bytes(Model, Bytes) :- sized("uintptr_t", Model, _, Bytes).

target_pointer_size(M, Bytes) :- module(M, _, /llvm), model_pointer_size(Bytes).
target_pointer_size(M, Bytes) :- module(M, _, /llvm), module_pointer_size(M, Bytes), !model_pointer_size(_).

cygwin(M) :- module_triple(M, Triple), :string:contains(Triple, "cyg").
short_long(M) :- module_triple(M, Triple), :string:matches(Triple, ".*-(windows|win32|mingw|uefi).*"), !cygwin(M).

widths(M, /ilp32) :- target_pointer_size(M, 4).
widths(M, /lp64) :- target_pointer_size(M, 8), !short_long(M).
widths(M, /llp64) :- target_pointer_size(M, 8), short_long(M).

# Apple and Microsoft keep char signed on every processor.
unsigned_char(M) :-
  module_triple(M, Triple), !signed_by_system(M),
  :string:matches(Triple, "^(arm|thumb|aarch64|powerpc|ppc|riscv|s390|systemz|hexagon|msp430|xcore|xtensa|csky).*").
signed_by_system(M) :- module_triple(M, Triple), :string:matches(Triple, ".*-(apple|darwin|windows|win32|mingw|uefi).*").

data_model(M, Model) :- widths(M, Widths), unsigned_char(M), data_model_of(Widths, /unsigned, Model).
data_model(M, Model) :- widths(M, Widths), !unsigned_char(M), data_model_of(Widths, /signed, Model).

pointee("void", Model, {/primitive: /void, /bytes: 0}) :- address_bytes(Model, _).
pointee(Name, Model, Type) :- sized(Name, Model, Kind, Bytes), primitive(Type, Kind, Bytes).

qualified(Name, Model, Type) :- pointee(Name, Model, Type).
qualified(Spelling, Model, Type) :-
  pointee(Name, Model, Plain), Spelling = fn:string:concat("const ", Name), Type = {/const: Plain}.

known_pointer(Spelling, Model, Type) :-
  qualified(Name, Model, To), Spelling = fn:string:concat(Name, " *"), Type = {/pointer_to: To}.
known_pointer(Spelling, Model, Type) :-
  qualified(Name, Model, To), Spelling = fn:string:concat(Name, " **"), Type = {/pointer_to: {/pointer_to: To}}.
known_pointer(Spelling, Model, Type) :-
  qualified(Name, Model, To), Spelling = fn:string:concat(Name, " *const *"),
  Type = {/pointer_to: {/const: {/pointer_to: To}}}.

spelling(Spelling) :- library_slot(_, _, Spelling).

# The layout of FILE, struct stat and their like differs between systems.
opaque(Spelling, Model) :-
  spelling(Spelling), :string:ends_with(Spelling, "*"), address_bytes(Model, _), !known_pointer(Spelling, Model, _).
read_only(Spelling) :- spelling(Spelling), :string:matches(Spelling, "^const [^*]*[*]$").

pointer(Spelling, Model, Type) :- spelling(Spelling), known_pointer(Spelling, Model, Type).
pointer(Spelling, Model, Type) :- opaque(Spelling, Model), read_only(Spelling), known_pointer("const void *", Model, Type).
pointer(Spelling, Model, Type) :- opaque(Spelling, Model), !read_only(Spelling), known_pointer("void *", Model, Type).

# A type that a prototype may give, on some target.
Decl library_c_type(Type) descr [private(), shared()] bound [/type].

library_c_type(Type) :- pointer(_, _, Type).

# Only the types in the signatures of library functions are asked about.
asked(IR, Model) :-
  library_prototype(Name, _, _), function(F, Name), function_ir_type(F, Signature), ir_type_part(Signature, _, IR),
  ir_type(IR, M, _), data_model(M, Model).
asked(IR, Model) :-
  library_prototype(Name, _, _), function(F, Name), function_ir_type(F, Signature), ir_type_element(Signature, IR),
  ir_type(IR, M, _), data_model(M, Model).

carries_c_type(IR, "void", {/primitive: /void, /bytes: 0}) :- asked(IR, _), ir_type(IR, _, /void).
carries_c_type(IR, Name, Type) :-
  asked(IR, Model), scalar_bytes(IR, Bytes), sized(Name, Model, Kind, Bytes), sized_type(IR, Kind, Type).
carries_c_type(IR, Name, Type) :-
  asked(IR, Model), scalar_bytes(IR, _), sized(Name, Model, Kind, 0), sized_type(IR, Kind, Type).

# Lifted code passes a pointer as an integer of its size.
carries_c_type(IR, Spelling, Type) :-
  asked(IR, Model), address_bytes(Model, Bytes), scalar_bytes(IR, Bytes), !ir_type(IR, _, /float),
  pointer(Spelling, Model, Type).

input_warning(Message) :-
  c_prototype(Name, _, _), library_slot(Name, _, Spelling), Spelling != "void",
  !scalar(Spelling, _, _, _, _), !pointer(Spelling, _, _),
  Message = {/text: ["c_prototype of ", Name, " is not used: \"", Spelling, "\" is no known type name"]}.
