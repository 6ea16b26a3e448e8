/* Carries one direction of an interaction. Unless it is recorded, the bytes never pass through here. */
#include "unix.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static void close_end(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

bool open_channel(Channel *channel, int speaker, Transcript *transcript) {
  *channel = (Channel){.writer_end = -1, .reader_end = -1, .tap = -1, .feed = -1, .speaker = speaker,
                       .transcript = transcript};
  int ends[2];
  if (!make_pipe(ends)) return false;
  channel->reader_end = ends[0];
  channel->writer_end = ends[1];
  if (!transcript->file) return true;

  if (!make_pipe(ends)) return false;
  channel->tap = channel->reader_end;
  channel->reader_end = ends[0];
  channel->feed = ends[1];
  fcntl(channel->tap, F_SETFL, O_NONBLOCK);
  fcntl(channel->feed, F_SETFL, O_NONBLOCK);
  return true;
}

void close_channel(Channel *channel) {
  close_end(&channel->writer_end);
  close_end(&channel->reader_end);
  close_end(&channel->tap);
  close_end(&channel->feed);
}

void writer_has_ended(Channel *channel) { close_end(&channel->writer_end); }

/* What is still written is thrown away, so that the writer neither blocks nor gets SIGPIPE. */
void reader_has_ended(Channel *channel) {
  channel->reader_ended = true;
  channel->pending_from = channel->pending_to = 0;
  close_end(&channel->feed);
  if (channel->transcript->file) {
    close_end(&channel->reader_end);
  } else {
    channel->tap = channel->reader_end;
    channel->reader_end = -1;
    fcntl(channel->tap, F_SETFL, O_NONBLOCK);
  }
}

/* Nothing more is read until the last bytes are passed on: a full pipe blocks as it would unrecorded. */
struct pollfd channel_wait(const Channel *channel) {
  if (channel->pending_from < channel->pending_to) return (struct pollfd){.fd = channel->feed, .events = POLLOUT};
  return (struct pollfd){.fd = channel->tap, .events = POLLIN};
}

void pump_channel(Channel *channel) {
  if (channel->pending_from == channel->pending_to) {
    ssize_t got = read(channel->tap, channel->pending, sizeof channel->pending);
    if (got < 0 && errno == EAGAIN) return;
    if (got <= 0) {
      close_end(&channel->tap);
      close_end(&channel->feed);
      return;
    }
    record(channel->transcript, channel->speaker, !channel->reader_ended, channel->pending, (size_t)got);
    if (channel->reader_ended) return;
    channel->pending_from = 0;
    channel->pending_to = (size_t)got;
  }
  ssize_t put = write(channel->feed, channel->pending + channel->pending_from,
                      channel->pending_to - channel->pending_from);
  if (put > 0) channel->pending_from += (size_t)put;
}
