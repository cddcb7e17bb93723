# Structs that the input names: types of compiled IR, the alias metadata of optimised code, and the C library's handles.

# A class that is one such struct. Two of them are never merged.
Decl stated_class(Class, Module, Name) descr [private()] bound [/pointer_class, /module, /string].

# A named struct of compiled IR. One IR type stands for its namesakes in all modules.
Decl named_ir_struct(IRType, Canonical) descr [private()] bound [/ir_type, /ir_type].

named(IR, Text, Bytes) :-
  ir_type(IR, M, /struct), module(M, _, /llvm), !lifted_module(M), ir_type_text(IR, Text), :string:starts_with(Text, "%"),
  ir_type_size(IR, Bytes), Bytes > 0, !:string:contains(Text, "union.").
anonymous(IR) :- named(IR, Text, _), :string:matches(Text, "(^%\"?(struct|class)[.]|::)anon([.][0-9]+)*\"?$").

first_namesake(Text, Bytes, First) :- named(IR, Text, Bytes) |> do fn:group_by(Text, Bytes), let First = fn:min(IR).

named_ir_struct(IR, IR) :- anonymous(IR).
named_ir_struct(IR, First) :- named(IR, Text, Bytes), !anonymous(IR), first_namesake(Text, Bytes, First).

ir_name(S, M, Name) :-
  named_ir_struct(S, S), ir_type_text(S, Text), ir_type(S, M, _),
  Name = fn:string:replace(fn:string:capture(Text, "^%\"?(?:struct[.]|class[.])?([^\"]*)"), ".", "_", -1).

stated_class(S, M, Name) :- ir_name(S, M, Name).

# The one struct of a model or of debug info that has the name and the size of a struct of the IR.
Decl declared_namesake(Class, Type) descr [private(), shared()] bound [/pointer_class, /type].

declared(Name, Type) :- type_definition(Type, /struct), :match_field(Type, /name, Name).
declared(Name, Type) :- typedef_core(Alias, Type), type_definition(Type, /struct), :match_field(Alias, /name, Name).

namesake(S, Type) :- ir_name(S, _, Name), declared(Name, Type), ir_type_size(S, Bytes), definition_size(Type, Bytes).
namesakes(S, Count) :- namesake(S, Type) |> do fn:group_by(S), let Count = fn:count().

declared_namesake(S, Type) :- namesakes(S, 1), namesake(S, Type).

# A struct of the IR that ends in an array of no length.
Decl open_ended(IRType) descr [private()] bound [/ir_type].

open_ended(S) :- named_ir_struct(S, S), ir_type_part(S, N, IR), ir_type_count(IR, 0), !ir_type_part(S, fn:plus(N, 1), _).

# An optimiser keeps no struct types, but clang's !tbaa still says which member of which struct an access is.
Decl tagged_access(Inst, Struct, Offset) descr [private()] bound [/inst, /pointer_class, /number].

# A member of such a struct that is a struct too.
Decl tagged_part(Struct, Offset, Part) descr [private()] bound [/pointer_class, /number, /pointer_class].

tag(Tag) :- metadata_attachment(_, "tbaa", Tag).
tree(Tag) :- tag(Tag).
tree(Node) :- tree(Outer), metadata_field(Outer, _, Node), metadata_field(Node, _, _).

# Nodes are ruled out first, since a module's rows that spell an entity cannot be kept across an edit.
leaf(Node, N, Field) :- tree(Node), metadata_field(Node, N, Field), !tree(Field).
offset_field(Node, N, Offset) :- leaf(Node, N, Offset), :string:matches(fn:string:concat(Offset), "^[0-9]{1,7}$").

path(Tag, Node, Offset) :- tag(Tag), metadata_field(Tag, 0, Node), !metadata_field(Tag, 1, Node), offset_field(Tag, 2, Offset).

tagged(I, Tag, M) :- path(Tag, _, _), metadata_attachment(I, "tbaa", Tag), inst(I, F, _), module_symbol(F, M, _, _, _), !lifted_module(M).
node(Node, M) :- tagged(_, Tag, M), path(Tag, Node, _).
node_member(Node, Offset, Member) :- node(Node, _), offset_field(Node, N, Offset), metadata_field(Node, fn:minus(N, 1), Member).

# A struct that has only a typedef has no name here, and C++ mangles its names. Such a node is a class like any other.
node_name(Node, Name) :- node(Node, _), metadata_field(Node, 0, Name), :string:matches(Name, "^([A-Za-z]|_[^Z])\\w*$").
node_end(Node, Last) :- node_member(Node, Offset, Member) |> do fn:group_by(Node), let Last = fn:max(Offset).

# The size tells apart two structs of one name.
ir_namesake(Node, Least) :-
  node_name(Node, Name), node_end(Node, Last), ir_name(S, _, Name), ir_type_size(S, Bytes), Last <= Bytes, node(Node, M), ir_type(IR, M, _),
  named_ir_struct(IR, S) |> do fn:group_by(Node), let Least = fn:min(S).
alike(Name, Last, S) :- ir_namesake(Node, S), node_name(Node, Name), node_end(Node, Last).
first_alike(Name, Last, First) :- alike(Name, Last, S) |> do fn:group_by(Name, Last), let First = fn:min(S).
first_node(Name, Last, First) :-
  node_name(Node, Name), node_end(Node, Last), !alike(Name, Last, _) |> do fn:group_by(Name, Last), let First = fn:min(Node).

node_class(Node, S) :- node_name(Node, Name), node_end(Node, Last), first_alike(Name, Last, S).
node_class(Node, First) :- node_name(Node, Name), node_end(Node, Last), first_node(Name, Last, First).
node_class(Node, Node) :- node(Node, _), !node_name(Node, _).

stated_class(Node, M, Name) :- first_node(Name, _, Node), node(Node, M).

tagged_access(I, S, Offset) :- tagged(I, Tag, _), path(Tag, Node, Offset), node_class(Node, S).
tagged_part(S, Offset, Part) :- node_member(Node, Offset, Member), node_class(Member, Part), node_class(Node, S).

# A pointer that the C library takes or returns as one of its own structs.
Decl library_pointer(Pointer, Class) descr [private()] bound [/pointer_class, /pointer_class].

# The spelling in the library's prototypes, the name, and glibc's name for it in the IR.
library_struct("FILE *", "FILE", "_IO_FILE").
library_struct("DIR *", "DIR", "__dirstream").
library_struct("struct addrinfo *", "addrinfo", "addrinfo").
library_struct("struct dirent *", "dirent", "dirent").
library_struct("struct lconv *", "lconv", "lconv").
library_struct("struct passwd *", "passwd", "passwd").
library_struct("struct stat *", "stat", "stat").
library_struct("struct tm *", "tm", "tm").
library_struct("const struct tm *", "tm", "tm").
library_struct("va_list *", "va_list_tag", "__va_list_tag").

# Elsewhere a va_list is a char *.
passes_va_struct(M) :- module_triple(M, Triple), :string:matches(Triple, "^x86_64-.*-(linux|freebsd|macos|darwin)").
no_struct("va_list_tag", M) :- module(M, _, /llvm), !passes_va_struct(M).

handle(F, Slot, Name, M) :-
  library_struct(Spelling, Name, _), library_slot(Symbol, Slot, Spelling), module_symbol(F, M, Symbol, _, /declared), library_type(F, Slot, _),
  !no_struct(Name, M).

claimed(P, Name, M) :- handle(F, N, Name, M), calls(I, F), passes(I, N, V), variable_of(V, X), pointer_of(X, P), variable_of(P, _).
claimed(I, Name, M) :- handle(F, /return, Name, M), calls(I, F), pointer_of(I, I).

# A pointer that is taken for two of them is a void *.
ambiguous(P) :- claimed(P, Name, _), claimed(P, Other, _), Name != Other.

in_ir(Name, Least) :- library_struct(Spelling, Name, Known), ir_name(S, M, Known) |> do fn:group_by(Name), let Least = fn:min(S).
in_tags(Name, Least) :-
  library_struct(Spelling, Name, Known), !in_ir(Name, _), first_node(Known, Last, Node) |> do fn:group_by(Name), let Least = fn:min(Node).
first_claim(Name, First) :-
  claimed(P, Name, M), !ambiguous(P), !in_ir(Name, _), !in_tags(Name, _), !taken_for(P, _, _) |> do fn:group_by(Name), let First = fn:min(P).

library_class(Name, S) :- in_ir(Name, S).
library_class(Name, S) :- in_tags(Name, S).
library_class(Name, S) :- first_claim(Name, S).

stated_class(P, M, Name) :- first_claim(Name, P), claimed(P, Name, M).
library_pointer(P, S) :- claimed(P, Name, _), !ambiguous(P), library_class(Name, S).

# A pointer is taken for a struct at some place.
Decl taken_for(Pointer, Struct, Place) descr [private()] bound [/pointer_class, /pointer_class, /value].

taken_for(X, S, I) :- indexed_as(X, S, I), pointer_of(X, X).
taken_for(X, S, I) :- tagged_access(I, S, Offset), computed_access(I, X, Offset, _), variable_of(X, _).

# Before its start, an indexed pointer has more of the same.
taken_for(X, S, I) :-
  tagged_access(I, S, Offset), computed_access(I, X, Before, Stride), Stride > Offset, Before < Offset, variable_of(X, _).

# Alias metadata finds a struct at another offset than the pointer's.
Decl tagged_inside(Pointer, Offset, Stride, Struct) descr [private()] bound [/pointer_class, /number, /number, /pointer_class].

tagged_inside(X, Start, Stride, S) :-
  tagged_access(I, S, Offset), computed_access(I, X, Actual, Stride), !taken_for(X, S, I), Start = fn:minus(Actual, Offset), X != S.
