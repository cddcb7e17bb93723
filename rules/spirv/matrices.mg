# The factors of products with matrices, whose sizes depend on each other.

factor(I, Op, Position, N, R) :- spirv_word(I, N, /factor), spirv_argument(I, Op, Position, N), spirv_result_type(I, R).

# The matrix that is checked against the result alone.
leading(I, N, Bits, Lanes, /any) :- factor(I, /OpVectorTimesMatrix, 1, N, R), spirv_shape(R, _, Bits, Lanes).
leading(I, N, Bits, /any, Lanes) :- factor(I, /OpMatrixTimesVector, 0, N, R), spirv_shape(R, _, Bits, Lanes).
leading(I, N, Bits, /any, Rows) :- factor(I, /OpMatrixTimesMatrix, 0, N, R), spirv_matrix(R, Bits, _, Rows).
leading(I, N, Bits, Rows, Columns) :- factor(I, /OpTranspose, 0, N, R), spirv_matrix(R, Bits, Columns, Rows).
leading(I, N, Bits, /any, /any) :- factor(I, /GLSL/Determinant, 0, N, R), spirv_shape(R, _, Bits, _).

spirv_needs_matrix(I, N, Bits, Columns, Rows) :- leading(I, N, Bits, Columns, Rows).

# Every size that a matrix fits.
Decl spirv_fits_matrix(IRType, Bits, Columns, Rows) descr [private()] bound [/ir_type, /number, /quantity, /quantity].

spirv_fits_matrix(T, Bits, Columns, Rows) :- spirv_matrix(T, Bits, Columns, Rows).
spirv_fits_matrix(T, Bits, /any, Rows) :- spirv_matrix(T, Bits, _, Rows).
spirv_fits_matrix(T, Bits, Columns, /any) :- spirv_matrix(T, Bits, Columns, _).
spirv_fits_matrix(T, Bits, /any, /any) :- spirv_matrix(T, Bits, _, _).

sound(I, Columns, Rows) :-
  leading(I, N, Bits, Wide, High), spirv_use(I, N, T), spirv_fits_matrix(T, Bits, Wide, High), spirv_matrix(T, _, Columns, Rows).

# The other factor shares one size with it.
vector_factor(I, N, Bits) :- factor(I, /OpVectorTimesMatrix, 0, N, R), spirv_shape(R, _, Bits, _).
vector_factor(I, N, Bits) :- factor(I, /OpMatrixTimesVector, 1, N, R), spirv_shape(R, _, Bits, _).
shared(I, Rows) :- spirv_tabled(I, /OpVectorTimesMatrix, _), sound(I, _, Rows).
shared(I, Columns) :- spirv_tabled(I, Op, _), Op != /OpVectorTimesMatrix, sound(I, Columns, _).

spirv_needs_pattern(I, N, /float, Bits, Lanes) :- vector_factor(I, N, Bits), shared(I, Lanes).
spirv_needs_pattern(I, N, /float, Bits, /several) :- vector_factor(I, N, Bits), !shared(I, _).
spirv_needs_matrix(I, N, Bits, Columns, Rows) :-
  factor(I, /OpMatrixTimesMatrix, 1, N, R), spirv_matrix(R, Bits, Columns, _), shared(I, Rows).
spirv_needs_matrix(I, N, Bits, Columns, /any) :-
  factor(I, /OpMatrixTimesMatrix, 1, N, R), spirv_matrix(R, Bits, Columns, _), !shared(I, _).

spirv_needs_type(I, N, Column) :- factor(I, /OpOuterProduct, 0, N, R), spirv_element(R, Column).
spirv_needs_pattern(I, N, /float, Bits, Columns) :- factor(I, /OpOuterProduct, 1, N, R), spirv_matrix(R, Bits, Columns, _).

spirv_misfit(I, N, "a square matrix") :- factor(I, /GLSL/Determinant, 0, N, _), sound(I, Columns, Rows), Columns != Rows.
