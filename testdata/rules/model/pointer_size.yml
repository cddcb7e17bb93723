Architecture: arm
