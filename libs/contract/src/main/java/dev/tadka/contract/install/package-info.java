/** The services, their addresses, and the folders of an install. */
package dev.tadka.contract.install;
