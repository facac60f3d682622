/** Launches as an Indexed Job, one pod a node. A module that uses this package adds the fabric8 client itself. */
package dev.tadka.launch.kubernetes;
