/*
 * Stand-ins for the parts of SDL that a canvas of plain triangles never reaches, and that the linker can't tell are
 * unused: sound, input, video formats and most of the software blitters. They are half of the view module.
 * With no WebGL, SDL's software renderer still works, through its general blitters.
 */
#include <stddef.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses) */
#define FAILS(name, ...)                                                                                               \
    int __wrap_##name(__VA_ARGS__)                                                                                     \
    {                                                                                                                  \
        return -1;                                                                                                     \
    }
#define FINDS_NONE(name, ...)                                                                                          \
    int __wrap_##name(__VA_ARGS__)                                                                                     \
    {                                                                                                                  \
        return 0;                                                                                                      \
    }
#define DOES_NOTHING(name, ...)                                                                                        \
    void __wrap_##name(__VA_ARGS__)                                                                                    \
    {                                                                                                                  \
    }
#define PIXELS int width, int height, int from_format, void *from, int from_pitch, int to_format, void *to, int to_pitch
#define POINTS void *surface, void *points, int count
#define BLEND int mode, int red, int green, int blue, int alpha

FAILS(SDL_AudioInit, const char *driver)
FAILS(SDL_JoystickInit, void)
FAILS(SDL_GameControllerInit, void)
DOES_NOTHING(SDL_AudioQuit, void)
DOES_NOTHING(SDL_JoystickQuit, void)
DOES_NOTHING(SDL_GameControllerQuit, void)
DOES_NOTHING(SDL_JoystickUpdate, void)
FINDS_NONE(SDL_NumJoysticks, void)
FINDS_NONE(SDL_JoystickEventState, int state)
DOES_NOTHING(SDL_GestureProcessEvent, void *event)

/* SDL would listen for the whole window's keys, touches and unloading. The element forwards what input it needs. */
DOES_NOTHING(Emscripten_RegisterEventHandlers, void *window)
DOES_NOTHING(Emscripten_UnregisterEventHandlers, void *window)
DOES_NOTHING(Emscripten_InitMouse, void)
FINDS_NONE(SDL_MousePreInit, void)
DOES_NOTHING(SDL_MousePostInit, void)
DOES_NOTHING(SDL_MouseQuit, void)
DOES_NOTHING(SDL_SetMouseFocus, void *window)
DOES_NOTHING(SDL_SetKeyboardFocus, void *window)
FINDS_NONE(SDL_KeyboardInit, void)
FINDS_NONE(SDL_TouchInit, void)
DOES_NOTHING(SDL_TouchQuit, void)
DOES_NOTHING(SDL_ResetKeyboard, void)
FAILS(SDL_SetRelativeMouseMode, int is_on)
FAILS(SDL_UpdateMouseCapture, int must_release)
DOES_NOTHING(SDL_WarpMouseInWindow, void *window, int x, int y)
DOES_NOTHING(SDL_PerformWarpMouseInWindow, void *window, int x, int y, int ignores_relative_mode)
FINDS_NONE(SDL_SendMouseMotion, void *window, int mouse, int is_relative, int x, int y)
DOES_NOTHING(SDL_AssertionsQuit, void)

/* SDL scans only hints that are never set, and EGL's version, which it can do without. */
FINDS_NONE(SDL_sscanf, const char *text, const char *format, ...)

FAILS(SDL_ConvertPixels_YUV_to_RGB, PIXELS)
FAILS(SDL_ConvertPixels_RGB_to_YUV, PIXELS)
FAILS(SDL_ConvertPixels_YUV_to_YUV, PIXELS)
FAILS(SDL_DrawLines, POINTS, int color)
FAILS(SDL_BlendLines, POINTS, BLEND)
FAILS(SDL_BlendPoints, POINTS, BLEND)
FAILS(SDL_RLESurface, void *surface)
DOES_NOTHING(SDL_UnRLESurface, void *surface, int recode)
FINDS_NONE(SDL_CalculateBlit0, void *surface)
FINDS_NONE(SDL_CalculateBlit1, void *surface)
FINDS_NONE(SDL_CalculateBlitN, void *surface)
FINDS_NONE(SDL_CalculateBlitA, void *surface)
FINDS_NONE(SDLgfx_rotateSurface, void *from, double angle, int is_smooth, int flip_x, int flip_y, void *to,
           double cosine, double sine, void *center)
FINDS_NONE(SDL_SW_CreateYUVTexture, int format, int width, int height)
FAILS(SDL_SW_UpdateYUVTexture, void *texture, void *rect, void *pixels, int pitch)
FAILS(SDL_SW_CopyYUVToRGB, void *texture, void *rect, int format, int width, int height, void *pixels, int pitch)

/* Just the zeroed entry that ends the table. Once it is defined here, the linker leaves SDL's own alone. */
const size_t SDL_GeneratedBlitFuncTable[8];
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses) */
