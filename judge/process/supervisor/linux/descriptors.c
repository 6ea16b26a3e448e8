/* Passes the descriptors of one run to a keeper that is already in its sandbox. */
#include "linux.h"

#include <string.h>
#include <sys/socket.h>

bool pass_descriptors(int socket, RunFiles *files, bool is_sender) {
  union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof *files)];
  } control = {.header = {.cmsg_len = CMSG_LEN(sizeof *files), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
  char byte = 0;
  struct msghdr message = {
      .msg_iov = &(struct iovec){&byte, 1}, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  if (is_sender) {
    memcpy(CMSG_DATA(&control.header), files, sizeof *files);
    return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
  }
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) != 1 || message.msg_flags & MSG_CTRUNC) return false;
  memcpy(files, CMSG_DATA(&control.header), sizeof *files);
  return true;
}
