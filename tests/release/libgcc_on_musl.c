/* Lets musl load the libgcc_s of a glibc system, in place of Alpine's. That library asks for glibc's
 * loader, whose file name this one takes, and for two symbols that unwinding does not use. */
int __cpu_model[4];
void __cpu_indicator_init(void) {}
