// Starts /docs. The spec's server is "/", which would lose the prefix of a proxy.
fetch("openapi.json")
  .then((response) => response.json())
  .then((spec) =>
    SwaggerUIBundle({
      spec: { ...spec, servers: [{ url: new URL(".", location).href.slice(0, -1) }] },
      dom_id: "#docs",
      deepLinking: true,
      syntaxHighlight: false, // colouring a large answer freezes the page for seconds
      tryItOutEnabled: true,
      validatorUrl: null, // or Swagger UI would call a site on the internet
    }),
  );
