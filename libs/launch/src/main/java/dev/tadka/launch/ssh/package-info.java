/** Launches on other machines through OpenSSH. A host needs only Linux and Bash, and Docker for a container. */
package dev.tadka.launch.ssh;
