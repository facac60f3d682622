/** The manners of every REST route: strict JSON in, RFC 9457 problem details out, paged lists, OpenAPI. */
package dev.tadka.platform.web;
