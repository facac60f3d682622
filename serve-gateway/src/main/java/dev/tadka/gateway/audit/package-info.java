/** A record of each request, written off the request's path and kept for a set time. */
package dev.tadka.gateway.audit;
