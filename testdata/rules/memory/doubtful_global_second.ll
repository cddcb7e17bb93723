@level = weak global i8 2
