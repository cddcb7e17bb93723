@level = global i8 1
@table = constant [2 x i8] c"\04\06"
@not_really_constant = global i8 1
@weak_copy = linkonce_odr global i8 3
