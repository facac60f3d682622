/** MealMaster's text export, which holds many recipes in fixed columns. */
package dev.tadka.ingestion.read.mealmaster;
