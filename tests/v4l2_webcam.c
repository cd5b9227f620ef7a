/* A USB webcam at /dev/video42, for LD_PRELOAD, so that tests run OpenCV's real V4L2 capture.

   Like most webcams it is slow uncompressed: YUYV has 30 fps only at 640x480, and no 1080p at all.
   Setting a format resets the rate. It streams in real time, and its MJPEG frames are the files
   $WEBCAM_FRAMES/<width>-0.jpg and <width>-1.jpg in turn. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BUFFER_BYTES = 4 << 20, BUFFERS = 4 };

static const struct mode { unsigned format, width, height, top_fps; } MODES[] = {
    {V4L2_PIX_FMT_YUYV, 640, 480, 30},   {V4L2_PIX_FMT_YUYV, 1280, 720, 10},
    {V4L2_PIX_FMT_MJPEG, 640, 480, 30},  {V4L2_PIX_FMT_MJPEG, 1280, 720, 60},
    {V4L2_PIX_FMT_MJPEG, 1920, 1080, 30},
};

/* The device is a file in memory, so mmap() and select() on it work unaided. */
static int device = -1;
static const struct mode *mode = MODES;
static unsigned fps = 30, delivered;

static int open_with(const char *symbol, const char *path, int flags, va_list rest) {
    if (strcmp(path, "/dev/video42"))
        return ((int (*)(const char *, int, ...))dlsym(RTLD_NEXT, symbol))(path, flags, va_arg(rest, int));
    device = memfd_create("webcam", 0);
    return ftruncate(device, BUFFERS * BUFFER_BYTES) ? -1 : device;
}

#define INTERCEPT(symbol)                                   \
    int symbol(const char *path, int flags, ...) {          \
        va_list rest;                                       \
        va_start(rest, flags);                              \
        int opened = open_with(#symbol, path, flags, rest); \
        va_end(rest);                                       \
        return opened;                                      \
    }
INTERCEPT(open)
INTERCEPT(open64)

static void choose_mode(const struct v4l2_pix_format *wanted) {
    unsigned format = wanted->pixelformat == V4L2_PIX_FMT_MJPEG ? V4L2_PIX_FMT_MJPEG : V4L2_PIX_FMT_YUYV;
    mode = NULL;
    for (const struct mode *each = MODES; each < MODES + sizeof MODES / sizeof *MODES; each++)
        if (each->format == format && (!mode || each->width <= wanted->width)) mode = each;
    fps = mode->top_fps < 30 ? mode->top_fps : 30;
}

static void describe(struct v4l2_buffer *buffer) {
    buffer->length = BUFFER_BYTES;
    buffer->m.offset = buffer->index * BUFFER_BYTES;
}

static int deliver(struct v4l2_buffer *buffer) {
    static char bytes[BUFFER_BYTES];
    usleep(1000000 / fps);
    buffer->index = delivered++ % BUFFERS;
    describe(buffer);
    if (mode->format == V4L2_PIX_FMT_YUYV) {
        memset(bytes, 128 + delivered % 2, buffer->bytesused = mode->width * mode->height * 2);
    } else {
        char path[4096];
        snprintf(path, sizeof path, "%s/%u-%u.jpg", getenv("WEBCAM_FRAMES"), mode->width, delivered % 2);
        FILE *file = fopen(path, "rb");
        if (!file) return -1;
        buffer->bytesused = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
    }
    return pwrite(device, bytes, buffer->bytesused, buffer->m.offset) < 0 ? -1 : 0;
}

int ioctl(int descriptor, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (descriptor != device)
        return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(descriptor, request, argument);

    switch ((unsigned)request) {
    case VIDIOC_QUERYCAP:
        *(struct v4l2_capability *)argument =
            (struct v4l2_capability){.capabilities = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING};
        return 0;
    case VIDIOC_S_FMT:
        choose_mode(&((struct v4l2_format *)argument)->fmt.pix);
        /* fall through */
    case VIDIOC_G_FMT:
        ((struct v4l2_format *)argument)->fmt.pix = (struct v4l2_pix_format){
            .width = mode->width, .height = mode->height, .pixelformat = mode->format,
            .bytesperline = mode->width * 2, .sizeimage = mode->width * mode->height * 2};
        return 0;
    case VIDIOC_S_PARM: {
        struct v4l2_fract interval = ((struct v4l2_streamparm *)argument)->parm.capture.timeperframe;
        fps = interval.denominator / interval.numerator;
        if (fps > mode->top_fps) fps = mode->top_fps;
    }
        /* fall through */
    case VIDIOC_G_PARM:
        ((struct v4l2_streamparm *)argument)->parm.capture.timeperframe = (struct v4l2_fract){1, fps};
        return 0;
    case VIDIOC_QUERYBUF:
        describe(argument);
        return 0;
    case VIDIOC_DQBUF:
        return deliver(argument);
    case VIDIOC_REQBUFS:
    case VIDIOC_QBUF:
    case VIDIOC_STREAMON:
    case VIDIOC_STREAMOFF:
        return 0;
    }
    errno = EINVAL;
    return -1;
}
