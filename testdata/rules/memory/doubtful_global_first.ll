@level = weak global i8 1
