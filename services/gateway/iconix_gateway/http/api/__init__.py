"""What the HTTP API's routes share. A route is a function whose parameters say what it needs:

    @router.put("/{deck}/call", dependencies=[CHANGE])
    async def set_terms(owner: AsOwner, terms: Annotated[CallTerms, json_body(CallTerms)]) -> Owned:

Dependencies run in the order written, so a body goes last: it is read only once the asker is admitted.
Models are msgspec's, as on the socket and in Redis. To say no, raise `Refused`.
"""
