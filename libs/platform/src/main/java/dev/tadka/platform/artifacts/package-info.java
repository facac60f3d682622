/** The artifact store as a bean, and its routes. */
package dev.tadka.platform.artifacts;
