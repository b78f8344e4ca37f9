// Stands in for libvulkan.so.1, and passes every call on to the real one.
//
// While the working directory has a file named after one of the functions below, that function
// reports a loss. A file whose name ends in ".once" is removed when it has had its effect.

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEVICE_LOST = -4, SURFACE_LOST = -1000000000 };

// None takes more than six arguments, and each of those fits a register.
typedef uint64_t Word;
typedef int32_t (*Function)(Word, Word, Word, Word, Word, Word);
typedef void *(*Lookup)(void *, const char *);

#define FAILING(name, error)                                                  \
    static Function real_##name;                                              \
    static int32_t failing_##name(Word a, Word b, Word c, Word d, Word e, Word f) { \
        int fails = !unlink(#name ".once") || !access(#name, F_OK);           \
        return fails ? error : real_##name(a, b, c, d, e, f);                 \
    }
#define REPLACE(name)                \
    if (!strcmp(wanted, #name)) {    \
        real_##name = found;         \
        return failing_##name;       \
    }

FAILING(vkQueueSubmit, DEVICE_LOST)
FAILING(vkQueuePresentKHR, DEVICE_LOST)
FAILING(vkCreateSwapchainKHR, DEVICE_LOST)
FAILING(vkAcquireNextImageKHR, SURFACE_LOST)

static Lookup real_device_lookup;

static void *device_lookup(void *device, const char *wanted) {
    void *found = real_device_lookup(device, wanted);
    REPLACE(vkQueueSubmit)
    REPLACE(vkQueuePresentKHR)
    REPLACE(vkCreateSwapchainKHR)
    REPLACE(vkAcquireNextImageKHR)
    return found;
}

void *vkGetInstanceProcAddr(void *instance, const char *wanted) {
    void *loader = dlopen(getenv("REAL_VULKAN"), RTLD_NOW);
    void *found = ((Lookup)dlsym(loader, "vkGetInstanceProcAddr"))(instance, wanted);
    if (strcmp(wanted, "vkGetDeviceProcAddr")) {
        return found;
    }
    real_device_lookup = found;
    return device_lookup;
}
