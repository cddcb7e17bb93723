# The rows of core_table.mg for GLSL.std.450, and the signs of OpenCL.std's integer functions.

spirv_row([/GLSL/Round, /GLSL/RoundEven, /GLSL/Trunc, /GLSL/FAbs, /GLSL/FSign, /GLSL/Floor, /GLSL/Ceil, /GLSL/Fract,
  /GLSL/Sqrt, /GLSL/InverseSqrt, /GLSL/Normalize, /GLSL/FMin, /GLSL/FMax, /GLSL/FClamp, /GLSL/FMix, /GLSL/Step,
  /GLSL/SmoothStep, /GLSL/Fma, /GLSL/FaceForward, /GLSL/Reflect, /GLSL/NMin, /GLSL/NMax, /GLSL/NClamp],
  /float, [/each: /result]).
spirv_row([/GLSL/Radians, /GLSL/Degrees, /GLSL/Sin, /GLSL/Cos, /GLSL/Tan, /GLSL/Asin, /GLSL/Acos, /GLSL/Atan, /GLSL/Sinh,
  /GLSL/Cosh, /GLSL/Tanh, /GLSL/Asinh, /GLSL/Acosh, /GLSL/Atanh, /GLSL/Atan2, /GLSL/Pow, /GLSL/Exp, /GLSL/Log,
  /GLSL/Exp2, /GLSL/Log2], /narrow_float, [/each: /result]).
spirv_row([/GLSL/SAbs, /GLSL/SSign, /GLSL/SMin, /GLSL/SMax, /GLSL/SClamp, /GLSL/UMin, /GLSL/UMax, /GLSL/UClamp,
  /GLSL/FindILsb], /int, [/each: /int_like_result]).
spirv_row([/GLSL/FindSMsb, /GLSL/FindUMsb], /int32, [0: /int_like_result]).
spirv_row([/GLSL/Determinant], /float_scalar, [0: /factor]).
spirv_row([/GLSL/MatrixInverse], /square_matrix, [0: /result]).
spirv_row([/GLSL/Cross], /float_x3, [/each: /result]).
spirv_row([/GLSL/Modf], /float, [0: /result, 1: /pointer_to_result]).
spirv_row([/GLSL/ModfStruct], /float_pair, [0: /first_member]).
spirv_row([/GLSL/Frexp], /float, [0: /result, 1: /exponent_pointer]).
spirv_row([/GLSL/FrexpStruct], /float_and_exponent, [0: /first_member]).
spirv_row([/GLSL/Ldexp], /float, [0: /result, 1: /ints]).
spirv_row([/GLSL/PackSnorm4x8, /GLSL/PackUnorm4x8], /int32_scalar, [0: /float32_x4]).
spirv_row([/GLSL/PackSnorm2x16, /GLSL/PackUnorm2x16, /GLSL/PackHalf2x16], /int32_scalar, [0: /float32_x2]).
spirv_row([/GLSL/PackDouble2x32], /float64_scalar, [0: /int32_x2]).
spirv_row([/GLSL/UnpackSnorm2x16, /GLSL/UnpackUnorm2x16, /GLSL/UnpackHalf2x16], /float32_x2, [0: /int32_scalar]).
spirv_row([/GLSL/UnpackSnorm4x8, /GLSL/UnpackUnorm4x8], /float32_x4, [0: /int32_scalar]).
spirv_row([/GLSL/UnpackDouble2x32], /int32_x2, [0: /float64_scalar]).
spirv_row([/GLSL/Length, /GLSL/Distance], /float_scalar, [0: /lane_or_lanes, 1: /first]).
spirv_row([/GLSL/Refract], /float, [0: /result, 1: /result, 2: /float_scalar]).
spirv_row([/GLSL/InterpolateAtCentroid], /float32, [0: /pointer_to_result]).
spirv_row([/GLSL/InterpolateAtSample], /float32, [0: /pointer_to_result, 1: /int32_scalar]).
spirv_row([/GLSL/InterpolateAtOffset], /float32, [0: /pointer_to_result, 1: /float32_x2]).

spirv_reading([/GLSL/SAbs, /GLSL/SSign, /GLSL/SMin, /GLSL/SMax, /GLSL/SClamp, /GLSL/FindSMsb], [/each: /signed]).
spirv_reading([/GLSL/UMin, /GLSL/UMax, /GLSL/UClamp, /GLSL/FindUMsb], [/each: /unsigned]).
spirv_reading([/GLSL/Frexp, /GLSL/Ldexp, /GLSL/InterpolateAtSample], [1: /signed]).
# These take mere bits, but the GLSL functions that they stand for take them as unsigned.
spirv_reading([/GLSL/PackDouble2x32, /GLSL/UnpackSnorm2x16, /GLSL/UnpackUnorm2x16, /GLSL/UnpackHalf2x16,
  /GLSL/UnpackSnorm4x8, /GLSL/UnpackUnorm4x8], [0: /unsigned]).

# OpenCL.std has no rows, so it is never in error.
spirv_reading([/OpenCL/s_abs, /OpenCL/s_abs_diff, /OpenCL/s_add_sat, /OpenCL/s_sub_sat, /OpenCL/s_hadd, /OpenCL/s_rhadd,
  /OpenCL/s_clamp, /OpenCL/s_max, /OpenCL/s_min, /OpenCL/s_mul_hi, /OpenCL/s_mad_hi, /OpenCL/s_mad_sat,
  /OpenCL/s_mul24, /OpenCL/s_mad24], [/each: /signed]).
spirv_reading([/OpenCL/u_abs, /OpenCL/u_abs_diff, /OpenCL/u_add_sat, /OpenCL/u_sub_sat, /OpenCL/u_hadd, /OpenCL/u_rhadd,
  /OpenCL/u_clamp, /OpenCL/u_max, /OpenCL/u_min, /OpenCL/u_mul_hi, /OpenCL/u_mad_hi, /OpenCL/u_mad_sat,
  /OpenCL/u_mul24, /OpenCL/u_mad24, /OpenCL/u_upsample], [/each: /unsigned]).
# The low half has no sign.
spirv_reading([/OpenCL/s_upsample], [0: /signed, 1: /unsigned]).
