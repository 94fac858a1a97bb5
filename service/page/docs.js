// Starts /docs. Without `validatorUrl: null`, Swagger UI would call a site on the internet.
SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  syntaxHighlight: false, // colouring a large answer freezes the page for seconds
  tryItOutEnabled: true,
  validatorUrl: null,
});
