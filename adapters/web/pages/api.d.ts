// Generated from the server's /openapi.json by `make api-types`. Do not edit.
// The pages import these types from "#api". The file is only for tsc, and is neither embedded nor served.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AcceptedTransfer: {
            ticket: components["schemas"]["HeldTicket"];
        };
        Action: {
            action: string;
            actor: string;
            at: string;
            detail: {
                [key: string]: unknown;
            };
            number: number;
            outcome: string;
            reason: string;
            reason_erased: boolean;
            request_id: string;
            subject: string;
        };
        ActionPage: {
            actions: components["schemas"]["Action"][];
            next?: string;
        };
        AddedBans: {
            bans: components["schemas"]["Ban"][];
            withdrawn: number;
        };
        AddedCodes: {
            batch: components["schemas"]["CodeBatch"];
            codes: string[];
            known: number;
            repeated: number;
            warnings?: string[];
        };
        AllocationChange: {
            categories?: string[];
            keep?: boolean;
            release_at?: string;
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
        };
        AllocationCount: {
            available: number;
            held: number;
            name: string;
            release_at?: string;
            released_at?: string;
            seats: number;
            sold: number;
        };
        Allocations: {
            allocations: components["schemas"]["AllocationCount"][];
            by_seat?: string;
        };
        AttachRequest: {
            new_types?: {
                [key: string]: string;
            };
            reason: string;
            seat_ids: string[];
        };
        Attendance: {
            gates: components["schemas"]["GateAttendance"][];
            inside: number;
            irregular: components["schemas"]["IrregularEntry"][];
            irregular_count: number;
            sections: components["schemas"]["SectionAttendance"][];
            tickets: number;
            version: number;
        };
        Ban: {
            actor: string;
            created_at: string;
            fans: number;
            id: number;
            kind: "email" | "fan_id" | "domain";
            reason: string;
            value: string;
        };
        BanSearch: {
            query: string;
        };
        Bans: {
            bans: components["schemas"]["Ban"][];
        };
        Beacon: {
            checkpoint?: string;
            due_at: string;
            round: number;
            signature?: string;
            size: number;
            state: "waiting" | "drawn" | "missed";
        };
        Best: {
            allow_split?: boolean;
            category?: string;
            max_price?: number;
            quantity: number;
            section?: string;
        };
        BlockRequest: {
            categories?: string[];
            reason: string;
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
        };
        Blocking: {
            orders: components["schemas"]["OrderSeats"][];
            seats: number;
            taken: string[];
        };
        BulkRefund: {
            amount: number;
            currency: string;
            disputed_orders: number;
            fans: number;
            orders: number;
            progress: components["schemas"]["RefundProgress"];
            seats: number;
        };
        BulkRefundPreview: {
            amount: number;
            currency: string;
            disputed_orders: number;
            fans: number;
            orders: number;
            paid_by: string;
            seats: number;
            skipped_order_ids: string[];
            used_tickets?: number;
        };
        BulkRefundRequest: {
            ban?: boolean;
            domains?: string[];
            fan_ids?: string[];
            order_ids?: string[];
            paid_by?: string;
            reason: string;
        };
        Buyer: {
            amount: number;
            domain?: string;
            email?: string;
            fan_id: string;
            order_ids: string[];
            presales?: string[];
            seats: number;
            seconds_from_opening?: number;
            seconds_from_pass?: number;
            seconds_to_pay?: number;
        };
        BuyerPage: {
            buyers: components["schemas"]["Buyer"][];
            currency: string;
            domains: components["schemas"]["MailDomain"][];
            next?: string;
            total_buyers: number;
            total_domains: number;
            total_seats: number;
        };
        Call: {
            position: number;
            seconds: number;
        };
        Case: {
            banned?: boolean;
            email?: string;
            external_id?: string;
            fan_id: string;
            former_emails?: string[];
            holder_id?: string;
            lagging: boolean;
            more: boolean;
            order_id?: string;
            orders: components["schemas"]["CaseOrder"][];
            presales?: components["schemas"]["CasePresale"][];
            received?: components["schemas"]["CaseOrder"][];
            ticket_id?: string;
            timeline: components["schemas"]["StoryLine"][];
            unsent_mail: components["schemas"]["Job"][];
        };
        CaseOrder: {
            amount: number;
            credit_notes?: string[];
            currency: string;
            discount: number;
            disputes: components["schemas"]["DisputeRecord"][];
            fan_id: string;
            held_at: string;
            held_until: string;
            items: components["schemas"]["Item"][];
            order_id: string;
            origin?: "waitlist" | "complimentary" | "box_office";
            owed_amount: number;
            payments: components["schemas"]["PaymentRecord"][];
            presale?: string;
            receipt_number?: string;
            receipt_path?: string;
            refunded_amount: number;
            refunds: components["schemas"]["RefundRecord"][];
            review_reason?: "lost_seats" | "mismatch";
            seat_ids: string[];
            seat_names: {
                [key: string]: string;
            };
            show_cancelled: boolean;
            show_id: string;
            status: string;
            tickets: components["schemas"]["TicketRecord"][];
            transfers?: components["schemas"]["TransferRecord"][];
            verdict: string;
        };
        CasePresale: {
            at: string;
            batch?: number;
            invited: boolean;
            presale: string;
            show_id: string;
        };
        Catalogue: {
            events: components["schemas"]["Show"][];
            next?: string;
        };
        CauseDemand: {
            cause: string;
            refused: number;
            refused_requests: number;
        };
        Challenge: {
            parameters: components["schemas"]["ChallengeParameters"];
            signature: string;
        };
        ChallengeParameters: {
            algorithm: string;
            cost: number;
            data: {
                [key: string]: string;
            };
            keyLength: number;
            keyPrefix: string;
            keySignature: string;
            nonce: string;
            salt: string;
        };
        ChangedPlan: {
            allocation?: string;
            arrangement?: string[][];
            dry_run?: boolean;
            from_version?: number;
            match?: "labels" | "position";
            plan?: string;
            plan_base64?: string;
            prices?: {
                [key: string]: number;
            };
            reason?: string;
            renames?: components["schemas"]["Rename"][];
            stage?: components["schemas"]["Point"];
            standing?: components["schemas"]["StandingSection"][];
        };
        ClearRequest: {
            allow_split?: boolean;
            categories?: string[];
            into?: string[];
            keep_holds?: boolean;
            keep_in?: string;
            moves?: components["schemas"]["OrderMove"][];
            reason: string;
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
            upgrade?: boolean;
        };
        Cleared: {
            cancelled: string[];
            left: components["schemas"]["Unseated"][];
            moved: components["schemas"]["OrderMove"][];
            refund_amount: number;
            skipped: components["schemas"]["Unseated"][];
        };
        ClearingPreview: {
            holds: components["schemas"]["UnpaidSeats"][];
            moves: components["schemas"]["OrderMove"][];
            refund_amount: number;
            unseated: components["schemas"]["Unseated"][];
        };
        ClearingTerms: {
            allow_split?: boolean;
            categories?: string[];
            into?: string[];
            keep_in?: string;
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
            upgrade?: boolean;
        };
        CodeBatch: {
            codes: number;
            created_at: string;
            generated: boolean;
            id: number;
            label: string;
            revoked_at?: string;
            used: number;
            uses: number;
        };
        CodeBatches: {
            batches: components["schemas"]["CodeBatch"][];
            codes: number;
            invited: number;
            unlocked: number;
        };
        CodeQuestion: {
            code: string;
        };
        CodeRecord: {
            batch: components["schemas"]["CodeBatch"];
            fan_ids: string[];
            revoked: boolean;
            used: number;
        };
        CodeRequest: {
            email: string;
        };
        CodeRevocation: {
            batch?: number;
            codes?: string[];
            column?: string;
            file_base64?: string;
            lock_out?: boolean;
        };
        CodeSent: {
            code?: string;
            delayed?: boolean;
            expires_in: number;
        };
        CompRequest: {
            allocation?: string;
            best_available?: components["schemas"]["Best"];
            email: string;
            reason: string;
            seat_ids?: string[];
            seat_types?: {
                [key: string]: string;
            };
            standing?: components["schemas"]["Standing"][];
            ticket_types?: {
                [key: string]: number;
            };
            wheelchair?: boolean;
        };
        ConsoleConfig: {
            demo: boolean;
        };
        Correction: {
            allocations?: {
                [key: string]: components["schemas"]["AllocationChange"];
            };
            currency?: string;
            description?: string;
            doors_at?: string;
            extension_seconds?: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds?: number;
            late_payment?: string;
            max_per_fan?: number;
            max_per_order?: number;
            name?: string;
            offer_seconds?: number;
            onsale_at?: string;
            payment_seconds?: number;
            picture?: string;
            presales?: components["schemas"]["PresaleChange"][];
            presales_version?: string;
            prices?: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["RoomChanges"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            starts_at?: string;
            suspended?: boolean;
            tax?: components["schemas"]["TaxChange"];
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone?: string;
            transfers?: boolean;
            transfers_until?: string;
            venue?: string;
        };
        Coupon: {
            amount_off?: number;
            categories?: string[];
            code: string;
            coupon_id: string;
            ends_at?: string;
            max_per_fan: number;
            max_redemptions: number;
            max_seats?: number;
            percent_off?: number;
            used: number;
        };
        CouponEnd: {
            ends_at: string | null;
        };
        Coupons: {
            coupons: components["schemas"]["Coupon"][];
        };
        CreatedShow: {
            accessible_released: boolean;
            cancelled: boolean;
            capacity: number;
            currency: string;
            currency_digits: number;
            description?: string;
            doors_at?: string;
            extension_seconds: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds: number;
            id: string;
            late_payment: string;
            max_per_fan: number;
            max_per_order: number;
            name: string;
            offer_seconds: number;
            onsale_at: string;
            payment_seconds: number;
            payments_down: boolean;
            picture?: string;
            presales?: components["schemas"]["Presale"][];
            presales_version: string;
            prices: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["Room"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            starts_at: string;
            summary?: string;
            suspended: boolean;
            tax?: components["schemas"]["Tax"];
            test_payments: boolean;
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone: string;
            total_prices: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            transfers: boolean;
            transfers_until?: string;
            venue?: string;
            warnings: string[];
        };
        Currency: {
            digits: number;
        };
        CurvePoint: {
            amount: number;
            at: string;
            tickets: number;
        };
        DeltaFrame: {
            seats: {
                [key: string]: "available" | "held" | "sold" | "blocked";
            };
            section: string;
            type: "delta";
        };
        Demand: {
            any_section: components["schemas"]["DemandCounts"];
            causes: components["schemas"]["CauseDemand"][];
            coarse: number;
            currency: string;
            phases: components["schemas"]["PhaseDemand"][];
            prices: components["schemas"]["PriceDemand"][];
            seconds: components["schemas"]["SecondDemand"][];
            sections: components["schemas"]["SectionDemand"][];
            step: number;
            total: components["schemas"]["DemandCounts"];
        };
        DemandCounts: {
            held: number;
            held_requests: number;
            refused: number;
            refused_requests: number;
            waitlisted: number;
        };
        DisputeRecord: {
            amount: number;
            attempt_id: string;
            closed_at?: string;
            currency: string;
            dispute_id: string;
            opened_at: string;
            reason: string;
            state: "open" | "won" | "lost";
        };
        DoorKey: {
            created_at: string;
            name: string;
            revoked_at?: string;
        };
        DoorKeys: {
            keys: components["schemas"]["DoorKey"][];
        };
        DoorList: {
            cancelled: boolean;
            full: boolean;
            groups: components["schemas"]["DoorListGroup"][];
            hash_length: number;
            removed: string;
            ticket_types: {
                [key: string]: string;
            };
            version: string;
        };
        DoorListGroup: {
            access?: "wheelchair" | "companion";
            hashes: string[];
            inside: string;
            numbers: string[];
            row: string;
            section: string;
            standing?: boolean;
            type?: string;
        };
        DoorScan: {
            at: string;
            entry_id: string;
            gate: string;
            inside: boolean;
            kind: "entry" | "double_entry" | "void_entry" | "exit" | "refusal" | "undoing";
            offline?: boolean;
            result?: string;
            scanned_at?: string;
            seat_id: string;
            undone?: boolean;
            void?: boolean;
        };
        DoorSetup: {
            key: string;
            name: string;
            qr: string;
            setup_url: string;
        };
        DoorShow: {
            cancelled: boolean;
            id: string;
            name: string;
            starts_at: string;
            time_zone: string;
            venue: string;
        };
        Dropped: {
            declined: number;
            held_nothing: number;
            hold_expired: number;
            hold_released: number;
            missed_call: number;
            not_called: number;
            payment_unfinished: number;
        };
        Erasure: {
            accounts: number;
            bans: number;
            parked_jobs: number;
            reasons: number;
            sign_in_codes: number;
            unlocks: number;
        };
        Event: unknown;
        Extended: {
            orders: number;
        };
        Extension: {
            seconds: number;
        };
        FanPresales: {
            presales: components["schemas"]["PresaleAccess"][];
        };
        FanToken: {
            fan_id: string;
            token: string;
        };
        FanTokens: {
            fans: components["schemas"]["IssuedToken"][];
        };
        Fee: {
            amount?: number;
            percent?: number;
        };
        Feed: {
            caught_up: boolean;
            events: components["schemas"]["Event"][];
            next: string;
        };
        FirstEntry: {
            at: string;
            entry_id: string;
            gate: string;
            other_ticket?: boolean;
            scanned_at?: string;
        };
        ForeignMoney: {
            currency: string;
            disputed: number;
            refunded: number;
            taken: number;
        };
        Found: {
            case?: components["schemas"]["Case"];
            order_ids?: string[];
            seats: components["schemas"]["SeatView"][];
        };
        FoundOrder: {
            amount: number;
            coupon_id?: string;
            currency: string;
            email?: string;
            fan_id: string;
            held_at: string;
            holder_emails?: string[];
            order_id: string;
            origin?: string;
            paid_at?: string;
            payment_reference?: string;
            presale?: string;
            receipt?: string;
            refunded_amount: number;
            seat_ids: string[];
            status: string;
            tickets: number;
        };
        FoundOrders: {
            next?: number;
            orders: components["schemas"]["FoundOrder"][];
            total: number;
        };
        Funnel: {
            phases: components["schemas"]["PhaseFunnel"][];
        };
        GateAttendance: {
            entries: number;
            exits: number;
            gate: string;
            inside: number;
            last_at: string;
        };
        Geometry: {
            categories: string[];
            sections: components["schemas"]["GeometrySection"][];
            sketch?: boolean;
            version?: number;
        };
        GeometryRow: {
            aisle_after?: number[];
            categories: number[];
            companion?: number[];
            id_prefix: string;
            ids: string[];
            name: string;
            numbers: string[];
            wheelchair?: number[];
            x: number[];
            y: number[];
        };
        GeometrySection: {
            name: string;
            rows: components["schemas"]["GeometryRow"][];
            standing?: boolean;
        };
        Health: {
            status: "ok";
            time: string;
        };
        HeldTicket: {
            access?: "wheelchair" | "companion";
            code: string;
            id: string;
            not_transferable?: string;
            number: string;
            order_id?: string;
            qr: string;
            row: string;
            seat_id: string;
            section: string;
            show: components["schemas"]["TicketShow"];
            show_id: string;
            standing?: boolean;
            test: boolean;
            ticket_type: string;
            ticket_type_name?: string;
            transfer?: components["schemas"]["Transfer"];
            transferable: boolean;
            used: boolean;
        };
        History: {
            history: components["schemas"]["HistoryEntry"][];
        };
        HistoryEntry: {
            actor: string;
            allocation?: string;
            at: string;
            change?: string;
            document?: string;
            door?: components["schemas"]["DoorScan"];
            fee_kept?: boolean;
            order_id: string;
            reason?: string;
            request_id?: string;
            retyped?: boolean;
            status: string;
            ticket_type_name?: string;
            type: string;
            version: number;
        };
        HoldRequest: {
            best_available?: components["schemas"]["Best"];
            coupon?: string;
            keep_coupon?: boolean;
            seat_ids?: string[];
            seat_types?: {
                [key: string]: string;
            };
            standing?: components["schemas"]["Standing"][];
            ticket_types?: {
                [key: string]: number;
            };
            wheelchair?: boolean;
        };
        Instants: {
            instants: string[];
        };
        Invitation: {
            at: string;
            email: string;
            fan_id: string;
        };
        InvitationCount: {
            addresses: number;
            changed: number;
            warnings?: string[];
        };
        Invitations: {
            invitations: components["schemas"]["Invitation"][];
        };
        Invitees: {
            column?: string;
            emails?: string[];
            file_base64?: string;
        };
        IrregularEntry: {
            at: string;
            entry_id: string;
            first_entry?: components["schemas"]["DoorScan"];
            gate: string;
            inside: boolean;
            kind: "entry" | "double_entry" | "void_entry" | "exit" | "refusal" | "undoing";
            offline?: boolean;
            order_id: string;
            result?: string;
            scanned_at?: string;
            seat_id: string;
            seat_name: string;
            ticket_id: string;
            undone?: boolean;
            void?: boolean;
        };
        IssuedToken: {
            address_kept?: boolean;
            fan_id: string;
            token: string;
        };
        Item: {
            discount: number;
            face: number;
            fee: number;
            outside_coupon?: boolean;
            seat_id: string;
            tax: number;
            ticket_type: string;
            ticket_type_name?: string;
            total: number;
        };
        Job: {
            attempts: number;
            bounced: boolean;
            error: string;
            event_id: string;
            failed_at: string;
            id: number;
            order_id?: string;
            reaction: string;
            retry_at: string | null;
            stream: string;
            type: string;
            version: number;
        };
        JobSelection: {
            id?: number;
            reaction?: string;
        };
        Jobs: {
            jobs: components["schemas"]["Job"][];
        };
        JoinRequest: {
            challenge?: string;
        };
        KeyHolder: {
            name: string;
            role: "operator" | "support" | "auditor" | "analyst";
        };
        Left: {
            available: number;
            category: string;
            held: number;
            price: number;
            withheld?: boolean;
        };
        LinkRequest: {
            email: string;
            external_id?: string;
            next?: string;
        };
        LinkSession: {
            link: string;
        };
        ListedTransfer: {
            access?: "wheelchair" | "companion";
            closed?: boolean;
            email?: string;
            ended_at?: string;
            number: string;
            offered_at: string;
            row: string;
            seat_id: string;
            section: string;
            show: components["schemas"]["TicketShow"];
            show_id: string;
            standing?: boolean;
            state: "open" | "accepted" | "taken_back" | "declined" | "overtaken";
            ticket_type: string;
            ticket_type_name?: string;
            transfer_id: string;
        };
        LiveFrame: components["schemas"]["DeltaFrame"] | components["schemas"]["RefusalFrame"] | components["schemas"]["PlanChangeFrame"] | components["schemas"]["SnapshotFrame"] | components["schemas"]["SummaryFrame"];
        LiveRequest: {
            pass?: string;
            sections?: string[];
        };
        MailDomain: {
            amount: number;
            buyers: number;
            domain: string;
            median_seconds_from_opening?: number;
            median_seconds_from_pass?: number;
            median_seconds_to_pay?: number;
            orders: number;
            seats: number;
        };
        Me: {
            email?: string;
            fan_id: string;
            guest?: boolean;
        };
        MessageDraft: {
            reason?: string;
            subject?: string;
            text?: string;
            to?: ("holders" | "line" | "waitlist")[];
        };
        MessageMail: {
            group: "holders" | "line" | "waitlist";
            html: string;
            subject: string;
            text: string;
        };
        MessagePreview: {
            holders: number;
            line: number;
            mails: components["schemas"]["MessageMail"][];
            recipients: number;
            waitlist: number;
        };
        MoveRequest: {
            from?: string[];
            new_types?: {
                [key: string]: string;
            };
            reason: string;
            to: string[];
            upgrade?: boolean;
        };
        NewBans: {
            domains?: string[];
            emails?: string[];
            fan_ids?: string[];
            reason: string;
        };
        NewCategory: {
            categories?: string[];
            category: string;
            dry_run?: boolean;
            prices?: {
                [key: string]: number;
            };
            reason?: string;
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
        };
        NewCodes: {
            codes?: string[];
            column?: string;
            file_base64?: string;
            generate?: number;
            label?: string;
            uses?: number;
        };
        NewCoupon: {
            amount_off?: number;
            categories?: string[];
            code: string;
            ends_at?: string;
            max_per_fan?: number;
            max_redemptions: number;
            max_seats?: number;
            percent_off?: number;
        };
        NewDoorKey: {
            gate?: string;
            name?: string;
        };
        NewMessage: {
            reason: string;
            subject: string;
            text: string;
            to: ("holders" | "line" | "waitlist")[];
        };
        NewSeats: {
            allocation?: string;
            dry_run?: boolean;
            plan?: string;
            plan_base64?: string;
            prices?: {
                [key: string]: number;
            };
            reason?: string;
            standing?: components["schemas"]["StandingSection"][];
        };
        NewShow: {
            allocations?: {
                [key: string]: components["schemas"]["AllocationChange"];
            };
            arrangement?: string[][];
            blocked?: components["schemas"]["Selection"];
            currency: string;
            description?: string;
            doors_at?: string;
            extension_seconds?: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds?: number;
            id: string;
            late_payment?: string;
            max_per_fan?: number;
            max_per_order?: number;
            name: string;
            offer_seconds?: number;
            onsale_at: string;
            payment_seconds?: number;
            picture?: string;
            plan?: string;
            plan_base64?: string;
            presales?: components["schemas"]["PresaleChange"][];
            prices?: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["RoomChanges"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            standing?: components["schemas"]["StandingSection"][];
            starts_at: string;
            tax?: components["schemas"]["TaxChange"];
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone: string;
            transfers?: boolean;
            transfers_until?: string;
            venue?: string;
        };
        NextPhase: {
            name?: string;
            opens_at: string;
            presale?: string;
        };
        Offer: {
            amount: number;
            credit_notes?: string[];
            currency: string;
            discount: number;
            extendable: boolean;
            fan_id: string;
            fee_kept?: number;
            goodwill_amount?: number;
            held_until: string;
            items: components["schemas"]["Item"][];
            last_payment?: "open" | "succeeded" | "declined" | "abandoned";
            link: string;
            order_id: string;
            origin?: "waitlist" | "complimentary" | "box_office";
            owed_amount: number;
            presale?: string;
            prices: number[];
            proof?: string;
            receipt_number?: string;
            receipt_path?: string;
            redirect_url?: string;
            refundable?: components["schemas"]["Refundable"];
            refunded_amount: number;
            seat_ids: string[];
            show_id: string;
            status: "held" | "paying" | "paid" | "expired" | "released" | "superseded" | "cancelled" | "needs_review" | "refunded";
            tickets: components["schemas"]["Ticket"][];
            together: boolean;
            transferred_seat_ids?: string[];
        };
        OfferRequest: {
            allocation?: string;
            best_available?: components["schemas"]["Best"];
            coupon?: string;
            email: string;
            reason: string;
            replace_basket?: boolean;
            seat_ids?: string[];
            seat_types?: {
                [key: string]: string;
            };
            seconds?: number;
            standing?: components["schemas"]["Standing"][];
            ticket_types?: {
                [key: string]: number;
            };
            wheelchair?: boolean;
        };
        OfflineScan: {
            code: string;
            direction?: "in" | "out";
            gate?: string;
            scan_id: string;
            scanned_at?: string;
        };
        OfflineScans: {
            scans: components["schemas"]["OfflineScan"][];
        };
        Order: {
            amount: number;
            credit_notes?: string[];
            currency: string;
            discount: number;
            extendable: boolean;
            fee_kept?: number;
            goodwill_amount?: number;
            held_until: string;
            items: components["schemas"]["Item"][];
            last_payment?: "open" | "succeeded" | "declined" | "abandoned";
            order_id: string;
            origin?: "waitlist" | "complimentary" | "box_office";
            owed_amount: number;
            presale?: string;
            prices: number[];
            proof?: string;
            receipt_number?: string;
            receipt_path?: string;
            redirect_url?: string;
            refundable?: components["schemas"]["Refundable"];
            refunded_amount: number;
            seat_ids: string[];
            show_id: string;
            status: "held" | "paying" | "paid" | "expired" | "released" | "superseded" | "cancelled" | "needs_review" | "refunded";
            tickets: components["schemas"]["Ticket"][];
            together: boolean;
            transferred_seat_ids?: string[];
        };
        OrderMove: {
            disputed_amount?: number;
            fan_id?: string;
            from: string[];
            order_id: string;
            refund_amount?: number;
            seats?: components["schemas"]["SeatChange"][];
            split?: boolean;
            to: string[];
            upgrade?: boolean;
        };
        OrderRecord: {
            amount: number;
            credit_notes?: string[];
            currency: string;
            discount: number;
            disputes: components["schemas"]["DisputeRecord"][];
            fan_id: string;
            held_at: string;
            held_until: string;
            items: components["schemas"]["Item"][];
            order_id: string;
            origin?: "waitlist" | "complimentary" | "box_office";
            owed_amount: number;
            payments: components["schemas"]["PaymentRecord"][];
            presale?: string;
            receipt_number?: string;
            receipt_path?: string;
            refunded_amount: number;
            refunds: components["schemas"]["RefundRecord"][];
            review_reason?: "lost_seats" | "mismatch";
            seat_ids: string[];
            show_id: string;
            status: string;
            tickets: components["schemas"]["TicketRecord"][];
            transfers?: components["schemas"]["TransferRecord"][];
        };
        OrderSearch: {
            after?: number;
            limit: number;
            query?: string;
            statuses?: ("held" | "paying" | "paid" | "expired" | "released" | "superseded" | "cancelled" | "needs_review" | "refunded")[];
        };
        OrderSeats: {
            order_id: string;
            seat_ids: string[];
        };
        OrderSelection: {
            domains?: string[];
            fan_ids?: string[];
            order_ids?: string[];
            paid_by?: string;
        };
        OrderSummary: {
            amount: number;
            currency: string;
            fan_id: string;
            held_at: string;
            held_until: string;
            order_id: string;
            refunded_amount: number;
            seat_ids: string[];
            show_id: string;
            status: string;
            ticket_ids: string[];
        };
        Orders: {
            orders: components["schemas"]["OrderSummary"][];
            waitlists: components["schemas"]["WaitlistPlace"][];
        };
        Outcome: {
            currency: string;
            disputed_amount?: number;
            fee_kept?: number;
            refund_amount: number;
            refunded_earlier?: number;
            seats: components["schemas"]["SeatChange"][];
            upgrade?: boolean;
        };
        Overview: {
            line: components["schemas"]["Status"];
            now: string;
            plan_version: number;
            room_reopens: boolean;
            seats: string;
            show: components["schemas"]["StaffShow"];
            version: number;
        };
        OwnRefund: {
            amount: number;
            currency: string;
            order: components["schemas"]["Order"];
            refund_id: string;
            state: "owed" | "pending" | "paid" | "failed" | "disputed";
        };
        OwnRefundRequest: {
            seat_ids?: string[];
        };
        Palette: {
            accent: string;
            darkened: boolean;
            hover: string;
            like_warning: boolean;
            pale: string;
            text: string;
        };
        Party: {
            allow_split?: boolean;
            categories?: string[];
            quantity: number;
            wheelchair?: boolean;
        };
        Pass: {
            expires_at: string;
            expires_in: number;
            not_needed?: boolean;
            pass: string;
        };
        PassRequest: {
            ticket: string;
        };
        PayRequest: {
            amount?: number;
            payment_method?: string;
            return_url?: string;
            starts_at?: string;
            venue?: string;
        };
        PaymentRecord: {
            amount: number;
            attempt_id: string;
            currency: string;
            ended_at?: string;
            processor: string;
            reference: string;
            started_at: string;
            state: "open" | "succeeded" | "declined" | "abandoned";
        };
        PhaseDemand: {
            held: number;
            held_requests: number;
            presale?: string;
            refused: number;
            refused_requests: number;
            waitlisted: number;
        };
        PhaseFunnel: {
            began_to_pay: number;
            called: number;
            dropped: components["schemas"]["Dropped"];
            has_line: boolean;
            held: number;
            held_without_pass: number;
            joined: number;
            let_in: number;
            name: string;
            paid: number;
            presale?: string;
            took_offer: number;
            under_way: components["schemas"]["UnderWay"];
        };
        PictureUpload: {
            file_base64: string;
            kind: "logo" | "show";
        };
        Place: {
            number: number;
            position: number | null;
            proof?: string;
            ticket: string;
        };
        PlaceNow: {
            calls_left: number;
            number: number;
            position: number | null;
            proof?: string;
            stage: "waiting" | "called" | "missed" | "latecomer" | "inside" | "spent";
            ticket: string;
            until?: string;
        };
        PlanChange: {
            added: number;
            capacity: number;
            differences: components["schemas"]["PlanDifference"][];
            from_version: number;
            plan_version: number;
            warnings: string[];
        };
        PlanChangeFrame: {
            plan_version: number;
            type: "plan";
        };
        PlanDifference: {
            examples: string[];
            kind: "added" | "labels" | "category" | "position" | "access" | "aisle" | "order" | "sketch";
            seats: number;
        };
        PlanPreview: {
            arrangement?: string[][];
            geometry: components["schemas"]["Geometry"];
            seats: number;
            stage: components["schemas"]["Point"];
            warnings: string[];
        };
        PlanUpload: {
            arrangement?: string[][];
            plan?: string;
            plan_base64?: string;
            standing?: components["schemas"]["StandingSection"][];
        };
        PlanVersion: {
            at: string;
            plan_version: number;
            version: number;
        };
        Point: {
            x: number;
            y: number;
        };
        Presale: {
            allocations: string[];
            closes_at: string;
            id: string;
            max_per_fan?: number;
            name: string;
            opens_at: string;
            room?: components["schemas"]["Room"];
        };
        PresaleAccess: {
            id: string;
            unlocked: boolean;
        };
        PresaleChange: {
            allocations: string[];
            closes_at: string;
            id: string;
            max_per_fan?: number;
            name?: string;
            opens_at: string;
            room?: components["schemas"]["RoomChanges"];
        };
        PresaleState: {
            closes_at: string;
            has_room: boolean;
            id: string;
            line_opens_at?: string;
            name: string;
            opens_at: string;
            state: "coming" | "open" | "sold_out" | "closed";
        };
        PreviewRequest: {
            action: "move" | "attach" | "refund";
            amount?: number;
            from?: string[];
            keep_fee?: boolean;
            new_types?: {
                [key: string]: string;
            };
            reason?: string;
            seat_ids?: string[];
            to?: string[];
            upgrade?: boolean;
        };
        Price: {
            discount: number;
            face: number;
            fee: number;
            tax: number;
            total: number;
        };
        PriceDemand: {
            category?: string;
            held: number;
            held_requests: number;
            price: number;
            refused: number;
            refused_requests: number;
            waitlisted: number;
        };
        PricePreview: {
            prices: components["schemas"]["Price"][];
        };
        PriceQuestion: {
            faces: number[];
            fee?: components["schemas"]["Fee"];
            tax?: components["schemas"]["Tax"];
        };
        Problem: {
            alternatives?: string[];
            code: components["schemas"]["ProblemCode"];
            detail: string;
            status: number;
            taken?: string[];
            title: string;
        };
        ProblemCode: "accessible_seat" | "address_taken" | "allocation_in_use" | "already_paid" | "already_refunded" | "attempt_limit" | "bad_pass" | "bad_ticket" | "banned" | "below_minimum" | "challenge_failed" | "challenge_required" | "code_used_up" | "coupon_ended" | "coupon_exists" | "coupon_not_for_seats" | "coupon_used_up" | "cross_site" | "dearer_seat" | "declined" | "fan_limit" | "forbidden" | "has_basket" | "hold_ended" | "hold_expired" | "holding_limit" | "idempotency_key_reused" | "internal" | "invalid_request" | "line_full" | "line_not_open" | "mail_not_set_up" | "mail_refused" | "malformed_request" | "method_not_allowed" | "needs_review" | "no_address" | "no_receipt" | "no_room" | "no_seats_match" | "not_as_previewed" | "not_extendable" | "not_found" | "not_on_sale_yet" | "not_paid" | "not_refundable" | "not_under_review" | "not_your_turn" | "offer_limit" | "offer_open" | "order_limit" | "other_processor" | "over_balance" | "overloaded" | "own_address" | "pass_lapsed" | "pass_required" | "pass_spent" | "payment_disputed" | "payment_in_progress" | "picture_in_use" | "plan_outdated" | "presale_locked" | "presales_outdated" | "rate_limited" | "refund_not_failed" | "refunds_closed" | "repeated_seat" | "sales_closed" | "sales_suspended" | "seat_exists" | "seats_taken" | "show_cancelled" | "show_changed" | "show_exists" | "sign_in_not_set_up" | "standing_full" | "ticket_transferred" | "ticket_type_limit" | "ticket_type_not_offered" | "ticket_type_sold_out" | "ticket_used" | "too_large" | "total_changed" | "transfer_ended" | "transfer_limit" | "transfer_open" | "transfers_closed" | "unauthenticated" | "unavailable" | "unknown_code" | "unknown_coupon" | "unknown_seat" | "unknown_ticket_type" | "waitlist_full" | "waitlist_not_open" | "wrong_code";
        Readiness: {
            stalled_streams: number;
            status: "ok";
            time: string;
        };
        Reason: {
            reason: string;
        };
        Refund: {
            amount: number;
            currency: string;
            reason?: string;
            reason_text?: string;
            refund_id: string;
            state: "owed" | "pending" | "paid" | "failed" | "disputed";
        };
        RefundProgress: {
            amount_disputed: number;
            amount_owed: number;
            amount_paid: number;
            cancelled: boolean;
            orders_left: number;
            refunds_disputed: number;
            refunds_failed: number;
            refunds_in_other_currencies: number;
            refunds_settled: number;
            refunds_waiting: number;
        };
        RefundRecord: {
            amount: number;
            cause: "staff" | "fan" | "bulk" | "goodwill" | "lost_seats" | "paid_twice" | "cheaper_seats" | "show_cancelled" | "at_processor";
            currency: string;
            ordered_at: string;
            outside?: boolean;
            reason?: string;
            reason_text?: string;
            reference: string;
            refund_id: string;
            state: "owed" | "pending" | "paid" | "failed" | "disputed";
        };
        RefundRequest: {
            amount?: number;
            keep_fee?: boolean;
            reason: string;
            seat_ids?: string[];
        };
        Refundable: {
            amount: number;
            seat_ids: string[];
            until: string;
        };
        RefusalFrame: {
            code: components["schemas"]["ProblemCode"];
            detail: string;
            type: "error";
        };
        Rename: {
            row?: string;
            seat?: string;
            section: string;
            to: string;
        };
        Retried: {
            jobs: number;
        };
        Reviews: {
            orders: components["schemas"]["OrderRecord"][];
        };
        RevokedCodes: {
            codes: number;
            locked_out: number;
        };
        Room: {
            beacon?: boolean;
            capacity: number;
            challenge: boolean;
            claim_seconds: number;
            opens_at?: string;
            pass_seconds: number;
            rate_per_second: number;
        };
        RoomChange: {
            beacon?: boolean;
            capacity?: number;
            challenge?: boolean;
            claim_seconds?: number;
            message?: string;
            opens_at?: string;
            pass_seconds?: number;
            rate_per_second?: number;
        };
        RoomChanges: {
            beacon?: boolean;
            capacity?: number;
            challenge?: boolean;
            claim_seconds?: number;
            opens_at?: string;
            pass_seconds?: number;
            rate_per_second?: number;
        };
        Row: {
            row: string;
            section: string;
        };
        Sale: {
            from_price?: number;
            joining: "not_yet" | "shuffled" | "in_order" | "not_needed" | "closed";
            largest_group: number;
            line_opens_at?: string;
            more_seats_at?: string;
            next_phase?: components["schemas"]["NextPhase"];
            phase: "cancelled" | "ended" | "suspended" | "presale" | "announced" | "line_open" | "sold_out" | "paused" | "all_held" | "selling";
            postponed: boolean;
            presales?: components["schemas"]["PresaleState"][];
            waitlist: "closed" | "unseated" | "open";
        };
        SalesCurve: {
            points: components["schemas"]["CurvePoint"][];
        };
        Scan: {
            code: string;
            gate?: string;
            scan_id: string;
        };
        ScanResult: {
            being_refunded?: boolean;
            entry_id?: string;
            first_entry?: components["schemas"]["FirstEntry"];
            result: "admitted" | "already_used" | "void" | "wrong_show" | "test_ticket" | "unknown" | "left" | "not_inside" | "too_many_scans" | "scan_id_reused";
            seat?: components["schemas"]["ScanSeat"];
            seat_id?: string;
            test?: boolean;
            ticket_type?: string;
            ticket_type_name?: string;
        };
        ScanResults: {
            results: components["schemas"]["ScanResult"][];
        };
        ScanSeat: {
            access?: "wheelchair" | "companion";
            number: string;
            row: string;
            section: string;
            standing?: boolean;
        };
        Scanner: {
            name: string;
            now: string;
            shows: components["schemas"]["DoorShow"][];
            test_tickets: boolean;
        };
        Search: {
            query: string;
            show_id?: string;
        };
        SeatChange: {
            from?: string;
            paid: number;
            price: number;
            to?: string;
            used?: components["schemas"]["DoorScan"];
        };
        SeatMap: {
            plan_version: number;
            seats: components["schemas"]["SeatView"][];
            version: number;
        };
        SeatStory: {
            seat: components["schemas"]["SeatView"];
            then?: components["schemas"]["SeatThen"];
            timeline: components["schemas"]["StoryLine"][];
        };
        SeatThen: {
            order_id?: string;
            status: "available" | "held" | "paying" | "sold" | "blocked";
            text: string;
        };
        SeatView: {
            access?: "wheelchair" | "companion";
            allocation?: string;
            category: string;
            id: string;
            number: string;
            price: number;
            row: string;
            section: string;
            standing?: boolean;
            status: "available" | "held" | "paying" | "sold" | "blocked";
        };
        SeatsAndReason: {
            reason: string;
            seat_ids?: string[];
        };
        SeatsInside: {
            seat_ids: string[];
            version: number;
        };
        SecondDemand: {
            held: number;
            held_requests: number;
            refused: number;
            refused_requests: number;
            second: string;
            waitlisted: number;
        };
        SectionAttendance: {
            inside: number;
            section: string;
            tickets: number;
        };
        SectionDemand: {
            capacity: number;
            held: number;
            held_requests: number;
            refused: number;
            refused_requests: number;
            section: string;
            waitlisted: number;
        };
        Selection: {
            categories?: string[];
            rows?: components["schemas"]["Row"][];
            seat_ids?: string[];
            sections?: string[];
        };
        Seller: {
            address?: string;
            name?: string;
            tax_id?: string;
        };
        SellerChanges: {
            colour?: string;
            help_url?: string;
            logo?: string;
            name?: string;
            privacy_url?: string;
            terms_url?: string;
        };
        SellerProfile: {
            colour?: string;
            help_url?: string;
            logo?: string;
            name?: string;
            palette: components["schemas"]["Palette"];
            privacy_url?: string;
            terms_url?: string;
        };
        SentMessage: {
            actor: string;
            created_at: string;
            failed: number;
            id: string;
            no_address: number;
            queued: number;
            recipients: number;
            sent: number;
            state: "sending" | "done" | "stopped";
            stopped_at?: string;
            subject: string;
            text: string;
            to: ("holders" | "line" | "waitlist")[];
            withdrawn: number;
        };
        SentMessages: {
            messages: components["schemas"]["SentMessage"][];
        };
        SessionRequest: {
            code: string;
            email: string;
        };
        Settlement: {
            allocations: components["schemas"]["SettlementRow"][];
            categories: components["schemas"]["SettlementRow"][];
            credit_notes: number;
            currency: string;
            foreign: components["schemas"]["ForeignMoney"][];
            hash: string;
            last_event_at: string;
            money: components["schemas"]["SettlementMoney"];
            name: string;
            presales: components["schemas"]["SettlementRow"][];
            receipts: number;
            rows: components["schemas"]["SettlementRow"][];
            seats: components["schemas"]["SettlementSeats"];
            show_id: string;
            ticket_types: components["schemas"]["SettlementRow"][];
            time_zone: string;
            totals: components["schemas"]["SettlementFigures"];
            version: number;
        };
        SettlementFigures: {
            comps: number;
            discount: number;
            disputed: number;
            face: number;
            fee: number;
            fees_kept: number;
            net: number;
            refunded: number;
            taken: number;
            tax: number;
            tickets: number;
            total: number;
        };
        SettlementMoney: {
            given_back: number;
            owed: number;
            paid_outside: number;
            tax_charged: number;
            test: number;
            under_review: number;
            withheld: number;
        };
        SettlementRow: {
            allocation?: string;
            category?: string;
            comps: number;
            discount: number;
            disputed: number;
            face: number;
            fee: number;
            fees_kept: number;
            net: number;
            presale?: string;
            refunded: number;
            seats?: components["schemas"]["SettlementSeats"];
            taken: number;
            tax: number;
            ticket_type?: string;
            tickets: number;
            total: number;
        };
        SettlementSeats: {
            blocked: number;
            capacity: number;
            held: number;
            sold: number;
            unsold: number;
        };
        Show: {
            cancelled: boolean;
            capacity: number;
            currency: string;
            currency_digits: number;
            doors_at?: string;
            extension_seconds: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds: number;
            id: string;
            late_payment: string;
            max_per_fan: number;
            max_per_order: number;
            name: string;
            offer_seconds: number;
            onsale_at: string;
            paused_by?: ("operator" | "payments_down")[];
            payment_seconds: number;
            picture?: string;
            presales?: components["schemas"]["Presale"][];
            prices: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["Room"];
            sale?: components["schemas"]["Sale"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            starts_at: string;
            summary?: string;
            suspended: boolean;
            tax?: components["schemas"]["Tax"];
            test_payments: boolean;
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone: string;
            transfers: boolean;
            transfers_until?: string;
            venue?: string;
        };
        ShowNow: {
            accessible_released: boolean;
            cancelled: boolean;
            capacity: number;
            currency: string;
            currency_digits: number;
            description?: string;
            doors_at?: string;
            extension_seconds: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds: number;
            id: string;
            late_payment: string;
            max_per_fan: number;
            max_per_order: number;
            name: string;
            offer_seconds: number;
            onsale_at: string;
            payment_seconds: number;
            payments_down: boolean;
            picture?: string;
            presales?: components["schemas"]["Presale"][];
            prices: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["Room"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            starts_at: string;
            summary?: string;
            suspended: boolean;
            tax?: components["schemas"]["Tax"];
            test_payments: boolean;
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone: string;
            transfers: boolean;
            transfers_until?: string;
            venue?: string;
        };
        Shuffle: {
            committed_seed?: string;
            seed: string;
            size: number;
        };
        SignInLink: {
            address_kept?: boolean;
            expires_at: string;
            fan_id: string;
            url: string;
        };
        SignInMethods: {
            email: boolean;
            provider?: string;
        };
        SiteMember: {
            email: string;
            external_id: string;
        };
        SnapshotFrame: {
            plan_version?: number;
            seats: string;
            section: string;
            type: "snapshot";
        };
        StaffShow: {
            accessible_released: boolean;
            cancelled: boolean;
            capacity: number;
            currency: string;
            currency_digits: number;
            description?: string;
            doors_at?: string;
            extension_seconds: number;
            fee?: components["schemas"]["Fee"];
            hold_seconds: number;
            id: string;
            late_payment: string;
            max_per_fan: number;
            max_per_order: number;
            name: string;
            offer_seconds: number;
            onsale_at: string;
            payment_seconds: number;
            payments_down: boolean;
            picture?: string;
            presales?: components["schemas"]["Presale"][];
            presales_version: string;
            prices: {
                [key: string]: number;
            };
            refunds_until?: string;
            room?: components["schemas"]["Room"];
            sales_close_at?: string;
            seller?: components["schemas"]["Seller"];
            stage?: components["schemas"]["Point"];
            starts_at: string;
            summary?: string;
            suspended: boolean;
            tax?: components["schemas"]["Tax"];
            test_payments: boolean;
            ticket_types?: components["schemas"]["TicketType"][];
            time_zone: string;
            total_prices: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            transfers: boolean;
            transfers_until?: string;
            venue?: string;
        };
        Standing: {
            quantity: number;
            section: string;
        };
        StandingSection: {
            capacity: number;
            category: string;
            section: string;
        };
        Status: {
            admitted_up_to: number;
            beacon?: components["schemas"]["Beacon"];
            commitment?: string;
            forecast: components["schemas"]["Call"][];
            inside: number;
            joined: number;
            left: components["schemas"]["Left"][];
            message: string;
            onsale_at: string;
            pace_per_second: number;
            pass_required: boolean;
            paused_by?: ("operator" | "payments_down")[];
            plan_version?: number;
            presale?: string;
            sale: components["schemas"]["Sale"];
            shuffle?: components["schemas"]["Shuffle"];
            sold_out: boolean;
            state: "before_sale" | "admitting" | "paused" | "all_held" | "sold_out" | "closed";
        };
        StoredPicture: {
            digest: string;
        };
        StoryLine: {
            actor?: string;
            at: string;
            door?: components["schemas"]["DoorScan"];
            order_id?: string;
            reason?: string;
            seat_ids?: string[];
            show_id: string;
            status?: string;
            text: string;
            version?: number;
        };
        SummaryFrame: {
            available: {
                [key: string]: number;
            };
            type: "summary";
        };
        Tax: {
            included?: boolean;
            name?: string;
            percent?: number;
        };
        TaxChange: {
            included?: boolean;
            name?: string;
            percent?: number;
        };
        Ticket: {
            access?: "wheelchair" | "companion";
            code: string;
            id: string;
            number: string;
            price: number;
            qr: string;
            row: string;
            seat_id: string;
            section: string;
            standing?: boolean;
            test: boolean;
            ticket_type: string;
            ticket_type_name?: string;
        };
        TicketCheck: {
            reason: "" | "unknown_code" | "void" | "test_ticket" | "wrong_show";
            seat_id: string;
            show_id: string;
            test: boolean;
            valid: boolean;
        };
        TicketCode: {
            code: string;
            show_id?: string;
        };
        TicketRecord: {
            holder_id: string;
            id: string;
            price: number;
            seat_id: string;
            used?: components["schemas"]["DoorScan"];
            void: boolean;
        };
        TicketShow: {
            doors_at?: string;
            name: string;
            starts_at: string;
            time_zone: string;
            transfers_until?: string;
            venue?: string;
        };
        TicketType: {
            id: string;
            max_per_order?: number;
            max_per_show?: number;
            name?: string;
            prices: {
                [key: string]: number;
            };
        };
        Tickets: {
            tickets: components["schemas"]["HeldTicket"][];
        };
        TimelinePage: {
            counts: number[];
            created_at: string;
            initial?: string;
            kinds: string;
            more: boolean;
            now: string;
            plans: components["schemas"]["PlanVersion"][];
            seats: number[];
            spans: number[];
            time_gaps: number[];
            up_to: number;
            version_gaps: number[];
        };
        TokenRequest: {
            emails?: string[];
            fans?: components["schemas"]["SiteMember"][];
        };
        Transfer: {
            email?: string;
            ended_at?: string;
            offered_at: string;
            state: "open" | "accepted" | "taken_back" | "declined" | "overtaken";
            transfer_id: string;
        };
        TransferRecord: {
            ended_at?: string;
            from_fan_id: string;
            new_ticket_id?: string;
            offered_at: string;
            state: "open" | "accepted" | "taken_back" | "declined" | "overtaken";
            ticket_id: string;
            to_fan_id: string;
            transfer_id: string;
        };
        TransferRequest: {
            email: string;
        };
        Transfers: {
            incoming: components["schemas"]["ListedTransfer"][];
            outgoing: components["schemas"]["ListedTransfer"][];
        };
        TypeChoice: {
            seat_types?: {
                [key: string]: string;
            };
            ticket_types?: {
                [key: string]: number;
            };
        };
        UnderWay: {
            called: number;
            choosing: number;
            holding: number;
            paying: number;
        };
        UnlockRequest: {
            code?: string;
        };
        UnpaidSeats: {
            order_id: string;
            paying: boolean;
            seat_ids: string[];
        };
        Unseated: {
            code: string;
            detail: string;
            order_id: string;
            seat_ids: string[];
        };
        Waiting: {
            allow_split?: boolean;
            categories?: string[];
            offer?: components["schemas"]["Order"];
            position: number;
            quantity: number;
            wheelchair?: boolean;
        };
        WaitlistPlace: {
            at: string;
            quantity: number;
            show_id: string;
            state: "waiting" | "offered" | "lapsed";
        };
        Webhook: {
            created_at: string;
            failed: number;
            id: number;
            lag_seconds: number;
            reaction: string;
            types: string[];
            url: string;
        };
        WebhookTrial: {
            delivered: boolean;
            error?: string;
            event_id: string;
            milliseconds: number;
            status?: number;
        };
        Webhooks: {
            webhooks: components["schemas"]["Webhook"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AcceptedTransfer = components['schemas']['AcceptedTransfer'];
export type Action = components['schemas']['Action'];
export type ActionPage = components['schemas']['ActionPage'];
export type AddedBans = components['schemas']['AddedBans'];
export type AddedCodes = components['schemas']['AddedCodes'];
export type AllocationChange = components['schemas']['AllocationChange'];
export type AllocationCount = components['schemas']['AllocationCount'];
export type Allocations = components['schemas']['Allocations'];
export type AttachRequest = components['schemas']['AttachRequest'];
export type Attendance = components['schemas']['Attendance'];
export type Ban = components['schemas']['Ban'];
export type BanSearch = components['schemas']['BanSearch'];
export type Bans = components['schemas']['Bans'];
export type Beacon = components['schemas']['Beacon'];
export type Best = components['schemas']['Best'];
export type BlockRequest = components['schemas']['BlockRequest'];
export type Blocking = components['schemas']['Blocking'];
export type BulkRefund = components['schemas']['BulkRefund'];
export type BulkRefundPreview = components['schemas']['BulkRefundPreview'];
export type BulkRefundRequest = components['schemas']['BulkRefundRequest'];
export type Buyer = components['schemas']['Buyer'];
export type BuyerPage = components['schemas']['BuyerPage'];
export type Call = components['schemas']['Call'];
export type Case = components['schemas']['Case'];
export type CaseOrder = components['schemas']['CaseOrder'];
export type CasePresale = components['schemas']['CasePresale'];
export type Catalogue = components['schemas']['Catalogue'];
export type CauseDemand = components['schemas']['CauseDemand'];
export type Challenge = components['schemas']['Challenge'];
export type ChallengeParameters = components['schemas']['ChallengeParameters'];
export type ChangedPlan = components['schemas']['ChangedPlan'];
export type ClearRequest = components['schemas']['ClearRequest'];
export type Cleared = components['schemas']['Cleared'];
export type ClearingPreview = components['schemas']['ClearingPreview'];
export type ClearingTerms = components['schemas']['ClearingTerms'];
export type CodeBatch = components['schemas']['CodeBatch'];
export type CodeBatches = components['schemas']['CodeBatches'];
export type CodeQuestion = components['schemas']['CodeQuestion'];
export type CodeRecord = components['schemas']['CodeRecord'];
export type CodeRequest = components['schemas']['CodeRequest'];
export type CodeRevocation = components['schemas']['CodeRevocation'];
export type CodeSent = components['schemas']['CodeSent'];
export type CompRequest = components['schemas']['CompRequest'];
export type ConsoleConfig = components['schemas']['ConsoleConfig'];
export type Correction = components['schemas']['Correction'];
export type Coupon = components['schemas']['Coupon'];
export type CouponEnd = components['schemas']['CouponEnd'];
export type Coupons = components['schemas']['Coupons'];
export type CreatedShow = components['schemas']['CreatedShow'];
export type Currency = components['schemas']['Currency'];
export type CurvePoint = components['schemas']['CurvePoint'];
export type DeltaFrame = components['schemas']['DeltaFrame'];
export type Demand = components['schemas']['Demand'];
export type DemandCounts = components['schemas']['DemandCounts'];
export type DisputeRecord = components['schemas']['DisputeRecord'];
export type DoorKey = components['schemas']['DoorKey'];
export type DoorKeys = components['schemas']['DoorKeys'];
export type DoorList = components['schemas']['DoorList'];
export type DoorListGroup = components['schemas']['DoorListGroup'];
export type DoorScan = components['schemas']['DoorScan'];
export type DoorSetup = components['schemas']['DoorSetup'];
export type DoorShow = components['schemas']['DoorShow'];
export type Dropped = components['schemas']['Dropped'];
export type Erasure = components['schemas']['Erasure'];
export type Event = components['schemas']['Event'];
export type Extended = components['schemas']['Extended'];
export type Extension = components['schemas']['Extension'];
export type FanPresales = components['schemas']['FanPresales'];
export type FanToken = components['schemas']['FanToken'];
export type FanTokens = components['schemas']['FanTokens'];
export type Fee = components['schemas']['Fee'];
export type Feed = components['schemas']['Feed'];
export type FirstEntry = components['schemas']['FirstEntry'];
export type ForeignMoney = components['schemas']['ForeignMoney'];
export type Found = components['schemas']['Found'];
export type FoundOrder = components['schemas']['FoundOrder'];
export type FoundOrders = components['schemas']['FoundOrders'];
export type Funnel = components['schemas']['Funnel'];
export type GateAttendance = components['schemas']['GateAttendance'];
export type Geometry = components['schemas']['Geometry'];
export type GeometryRow = components['schemas']['GeometryRow'];
export type GeometrySection = components['schemas']['GeometrySection'];
export type Health = components['schemas']['Health'];
export type HeldTicket = components['schemas']['HeldTicket'];
export type History = components['schemas']['History'];
export type HistoryEntry = components['schemas']['HistoryEntry'];
export type HoldRequest = components['schemas']['HoldRequest'];
export type Instants = components['schemas']['Instants'];
export type Invitation = components['schemas']['Invitation'];
export type InvitationCount = components['schemas']['InvitationCount'];
export type Invitations = components['schemas']['Invitations'];
export type Invitees = components['schemas']['Invitees'];
export type IrregularEntry = components['schemas']['IrregularEntry'];
export type IssuedToken = components['schemas']['IssuedToken'];
export type Item = components['schemas']['Item'];
export type Job = components['schemas']['Job'];
export type JobSelection = components['schemas']['JobSelection'];
export type Jobs = components['schemas']['Jobs'];
export type JoinRequest = components['schemas']['JoinRequest'];
export type KeyHolder = components['schemas']['KeyHolder'];
export type Left = components['schemas']['Left'];
export type LinkRequest = components['schemas']['LinkRequest'];
export type LinkSession = components['schemas']['LinkSession'];
export type ListedTransfer = components['schemas']['ListedTransfer'];
export type LiveFrame = components['schemas']['LiveFrame'];
export type LiveRequest = components['schemas']['LiveRequest'];
export type MailDomain = components['schemas']['MailDomain'];
export type Me = components['schemas']['Me'];
export type MessageDraft = components['schemas']['MessageDraft'];
export type MessageMail = components['schemas']['MessageMail'];
export type MessagePreview = components['schemas']['MessagePreview'];
export type MoveRequest = components['schemas']['MoveRequest'];
export type NewBans = components['schemas']['NewBans'];
export type NewCategory = components['schemas']['NewCategory'];
export type NewCodes = components['schemas']['NewCodes'];
export type NewCoupon = components['schemas']['NewCoupon'];
export type NewDoorKey = components['schemas']['NewDoorKey'];
export type NewMessage = components['schemas']['NewMessage'];
export type NewSeats = components['schemas']['NewSeats'];
export type NewShow = components['schemas']['NewShow'];
export type NextPhase = components['schemas']['NextPhase'];
export type Offer = components['schemas']['Offer'];
export type OfferRequest = components['schemas']['OfferRequest'];
export type OfflineScan = components['schemas']['OfflineScan'];
export type OfflineScans = components['schemas']['OfflineScans'];
export type Order = components['schemas']['Order'];
export type OrderMove = components['schemas']['OrderMove'];
export type OrderRecord = components['schemas']['OrderRecord'];
export type OrderSearch = components['schemas']['OrderSearch'];
export type OrderSeats = components['schemas']['OrderSeats'];
export type OrderSelection = components['schemas']['OrderSelection'];
export type OrderSummary = components['schemas']['OrderSummary'];
export type Orders = components['schemas']['Orders'];
export type Outcome = components['schemas']['Outcome'];
export type Overview = components['schemas']['Overview'];
export type OwnRefund = components['schemas']['OwnRefund'];
export type OwnRefundRequest = components['schemas']['OwnRefundRequest'];
export type Palette = components['schemas']['Palette'];
export type Party = components['schemas']['Party'];
export type Pass = components['schemas']['Pass'];
export type PassRequest = components['schemas']['PassRequest'];
export type PayRequest = components['schemas']['PayRequest'];
export type PaymentRecord = components['schemas']['PaymentRecord'];
export type PhaseDemand = components['schemas']['PhaseDemand'];
export type PhaseFunnel = components['schemas']['PhaseFunnel'];
export type PictureUpload = components['schemas']['PictureUpload'];
export type Place = components['schemas']['Place'];
export type PlaceNow = components['schemas']['PlaceNow'];
export type PlanChange = components['schemas']['PlanChange'];
export type PlanChangeFrame = components['schemas']['PlanChangeFrame'];
export type PlanDifference = components['schemas']['PlanDifference'];
export type PlanPreview = components['schemas']['PlanPreview'];
export type PlanUpload = components['schemas']['PlanUpload'];
export type PlanVersion = components['schemas']['PlanVersion'];
export type Point = components['schemas']['Point'];
export type Presale = components['schemas']['Presale'];
export type PresaleAccess = components['schemas']['PresaleAccess'];
export type PresaleChange = components['schemas']['PresaleChange'];
export type PresaleState = components['schemas']['PresaleState'];
export type PreviewRequest = components['schemas']['PreviewRequest'];
export type Price = components['schemas']['Price'];
export type PriceDemand = components['schemas']['PriceDemand'];
export type PricePreview = components['schemas']['PricePreview'];
export type PriceQuestion = components['schemas']['PriceQuestion'];
export type Problem = components['schemas']['Problem'];
export type ProblemCode = components['schemas']['ProblemCode'];
export type Readiness = components['schemas']['Readiness'];
export type Reason = components['schemas']['Reason'];
export type Refund = components['schemas']['Refund'];
export type RefundProgress = components['schemas']['RefundProgress'];
export type RefundRecord = components['schemas']['RefundRecord'];
export type RefundRequest = components['schemas']['RefundRequest'];
export type Refundable = components['schemas']['Refundable'];
export type RefusalFrame = components['schemas']['RefusalFrame'];
export type Rename = components['schemas']['Rename'];
export type Retried = components['schemas']['Retried'];
export type Reviews = components['schemas']['Reviews'];
export type RevokedCodes = components['schemas']['RevokedCodes'];
export type Room = components['schemas']['Room'];
export type RoomChange = components['schemas']['RoomChange'];
export type RoomChanges = components['schemas']['RoomChanges'];
export type Row = components['schemas']['Row'];
export type Sale = components['schemas']['Sale'];
export type SalesCurve = components['schemas']['SalesCurve'];
export type Scan = components['schemas']['Scan'];
export type ScanResult = components['schemas']['ScanResult'];
export type ScanResults = components['schemas']['ScanResults'];
export type ScanSeat = components['schemas']['ScanSeat'];
export type Scanner = components['schemas']['Scanner'];
export type Search = components['schemas']['Search'];
export type SeatChange = components['schemas']['SeatChange'];
export type SeatMap = components['schemas']['SeatMap'];
export type SeatStory = components['schemas']['SeatStory'];
export type SeatThen = components['schemas']['SeatThen'];
export type SeatView = components['schemas']['SeatView'];
export type SeatsAndReason = components['schemas']['SeatsAndReason'];
export type SeatsInside = components['schemas']['SeatsInside'];
export type SecondDemand = components['schemas']['SecondDemand'];
export type SectionAttendance = components['schemas']['SectionAttendance'];
export type SectionDemand = components['schemas']['SectionDemand'];
export type Selection = components['schemas']['Selection'];
export type Seller = components['schemas']['Seller'];
export type SellerChanges = components['schemas']['SellerChanges'];
export type SellerProfile = components['schemas']['SellerProfile'];
export type SentMessage = components['schemas']['SentMessage'];
export type SentMessages = components['schemas']['SentMessages'];
export type SessionRequest = components['schemas']['SessionRequest'];
export type Settlement = components['schemas']['Settlement'];
export type SettlementFigures = components['schemas']['SettlementFigures'];
export type SettlementMoney = components['schemas']['SettlementMoney'];
export type SettlementRow = components['schemas']['SettlementRow'];
export type SettlementSeats = components['schemas']['SettlementSeats'];
export type Show = components['schemas']['Show'];
export type ShowNow = components['schemas']['ShowNow'];
export type Shuffle = components['schemas']['Shuffle'];
export type SignInLink = components['schemas']['SignInLink'];
export type SignInMethods = components['schemas']['SignInMethods'];
export type SiteMember = components['schemas']['SiteMember'];
export type SnapshotFrame = components['schemas']['SnapshotFrame'];
export type StaffShow = components['schemas']['StaffShow'];
export type Standing = components['schemas']['Standing'];
export type StandingSection = components['schemas']['StandingSection'];
export type Status = components['schemas']['Status'];
export type StoredPicture = components['schemas']['StoredPicture'];
export type StoryLine = components['schemas']['StoryLine'];
export type SummaryFrame = components['schemas']['SummaryFrame'];
export type Tax = components['schemas']['Tax'];
export type TaxChange = components['schemas']['TaxChange'];
export type Ticket = components['schemas']['Ticket'];
export type TicketCheck = components['schemas']['TicketCheck'];
export type TicketCode = components['schemas']['TicketCode'];
export type TicketRecord = components['schemas']['TicketRecord'];
export type TicketShow = components['schemas']['TicketShow'];
export type TicketType = components['schemas']['TicketType'];
export type Tickets = components['schemas']['Tickets'];
export type TimelinePage = components['schemas']['TimelinePage'];
export type TokenRequest = components['schemas']['TokenRequest'];
export type Transfer = components['schemas']['Transfer'];
export type TransferRecord = components['schemas']['TransferRecord'];
export type TransferRequest = components['schemas']['TransferRequest'];
export type Transfers = components['schemas']['Transfers'];
export type TypeChoice = components['schemas']['TypeChoice'];
export type UnderWay = components['schemas']['UnderWay'];
export type UnlockRequest = components['schemas']['UnlockRequest'];
export type UnpaidSeats = components['schemas']['UnpaidSeats'];
export type Unseated = components['schemas']['Unseated'];
export type Waiting = components['schemas']['Waiting'];
export type WaitlistPlace = components['schemas']['WaitlistPlace'];
export type Webhook = components['schemas']['Webhook'];
export type WebhookTrial = components['schemas']['WebhookTrial'];
export type Webhooks = components['schemas']['Webhooks'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
export interface Operations {
    acceptTransfer: { body: unknown; answer: AcceptedTransfer };
    addCodes: { body: NewCodes; answer: AddedCodes };
    addSeats: { body: NewSeats; answer: PlanChange };
    allocateSeats: { body: BlockRequest; answer: Blocking };
    attachSeats: { body: AttachRequest; answer: OrderRecord };
    banFans: { body: NewBans; answer: AddedBans };
    blockSeats: { body: BlockRequest; answer: Blocking };
    cancelOrder: { body: Reason; answer: OrderRecord };
    cancelPayment: { body: unknown; answer: Order };
    cancelShow: { body: Reason; answer: RefundProgress };
    changePlan: { body: ChangedPlan; answer: PlanChange };
    changeRoom: { body: RoomChange; answer: Status };
    changeSeller: { body: SellerChanges; answer: SellerProfile };
    checkTicket: { body: TicketCode; answer: TicketCheck };
    chooseTicketTypes: { body: TypeChoice; answer: Order };
    claimPass: { body: PassRequest; answer: Pass };
    clearSeats: { body: ClearRequest; answer: Cleared };
    closeRoom: { body: unknown; answer: Status };
    correctShow: { body: Correction; answer: StaffShow };
    createCoupon: { body: NewCoupon; answer: Coupon };
    createDoorKey: { body: NewDoorKey; answer: DoorSetup };
    createShow: { body: NewShow; answer: CreatedShow };
    endCoupon: { body: CouponEnd; answer: Coupon };
    endTransfer: { body: unknown; answer: unknown };
    eraseFan: { body: unknown; answer: Erasure };
    export: { body: unknown; answer: unknown };
    exportActions: { body: unknown; answer: unknown };
    exportBuyers: { body: unknown; answer: unknown };
    exportCheckpoints: { body: unknown; answer: unknown };
    exportSandboxLedger: { body: unknown; answer: unknown };
    exportSettlement: { body: unknown; answer: unknown };
    extendAllHolds: { body: Extension; answer: Extended };
    extendHold: { body: unknown; answer: Order };
    getAttendance: { body: unknown; answer: Attendance };
    getCalendarEntry: { body: unknown; answer: unknown };
    getChallenge: { body: unknown; answer: Challenge };
    getCheckpoints: { body: unknown; answer: unknown };
    getConsoleConfig: { body: unknown; answer: ConsoleConfig };
    getCurrency: { body: unknown; answer: Currency };
    getDemand: { body: unknown; answer: Demand };
    getDoorList: { body: unknown; answer: DoorList };
    getEventSchema: { body: unknown; answer: unknown };
    getFunnel: { body: unknown; answer: Funnel };
    getKeyHolder: { body: unknown; answer: KeyHolder };
    getLineStatus: { body: unknown; answer: Status };
    getLogKey: { body: unknown; answer: unknown };
    getMe: { body: unknown; answer: Me };
    getMessage: { body: unknown; answer: SentMessage };
    getOrder: { body: unknown; answer: Order };
    getOrderAsStaff: { body: unknown; answer: OrderRecord };
    getOverview: { body: unknown; answer: Overview };
    getPicture: { body: unknown; answer: unknown };
    getPlace: { body: unknown; answer: PlaceNow };
    getPlan: { body: unknown; answer: Geometry };
    getPlanAsStaff: { body: unknown; answer: Geometry };
    getPresales: { body: unknown; answer: FanPresales };
    getReceipt: { body: unknown; answer: unknown };
    getReceiptAsStaff: { body: unknown; answer: unknown };
    getRefundProgress: { body: unknown; answer: RefundProgress };
    getSalesCurve: { body: unknown; answer: SalesCurve };
    getScanner: { body: unknown; answer: Scanner };
    getSeatHistory: { body: unknown; answer: History };
    getSeatStory: { body: unknown; answer: SeatStory };
    getSeats: { body: unknown; answer: SeatMap };
    getSeatsAsStaff: { body: unknown; answer: SeatMap };
    getSeatsInside: { body: unknown; answer: SeatsInside };
    getSeller: { body: unknown; answer: SellerProfile };
    getSettlement: { body: unknown; answer: Settlement };
    getShow: { body: unknown; answer: ShowNow };
    getSignInMethods: { body: unknown; answer: SignInMethods };
    getSmallPicture: { body: unknown; answer: unknown };
    getTicketQR: { body: unknown; answer: unknown };
    getTimeline: { body: unknown; answer: TimelinePage };
    getWaitlistPlace: { body: unknown; answer: Waiting };
    giveTickets: { body: CompRequest; answer: Order };
    giveUpTurn: { body: unknown; answer: unknown };
    health: { body: unknown; answer: Health };
    holdSeats: { body: HoldRequest; answer: Order };
    inviteFans: { body: Invitees; answer: InvitationCount };
    issueFanTokens: { body: TokenRequest; answer: FanTokens };
    issueSignInLink: { body: LinkRequest; answer: SignInLink };
    joinLine: { body: JoinRequest; answer: Place };
    joinWaitlist: { body: Party; answer: Waiting };
    leaveWaitlist: { body: unknown; answer: unknown };
    liftBan: { body: unknown; answer: unknown };
    listActions: { body: unknown; answer: ActionPage };
    listAllocations: { body: unknown; answer: Allocations };
    listBans: { body: unknown; answer: Bans };
    listBuyers: { body: unknown; answer: BuyerPage };
    listCodeBatches: { body: unknown; answer: CodeBatches };
    listCoupons: { body: unknown; answer: Coupons };
    listDoorKeys: { body: unknown; answer: DoorKeys };
    listInvitations: { body: unknown; answer: Invitations };
    listMessages: { body: unknown; answer: SentMessages };
    listOrders: { body: unknown; answer: Orders };
    listParkedJobs: { body: unknown; answer: Jobs };
    listReviews: { body: unknown; answer: Reviews };
    listShows: { body: unknown; answer: Catalogue };
    listTickets: { body: unknown; answer: Tickets };
    listTransfers: { body: unknown; answer: Transfers };
    listWebhooks: { body: unknown; answer: Webhooks };
    lookUpCode: { body: CodeQuestion; answer: CodeRecord };
    moveSeats: { body: MoveRequest; answer: OrderRecord };
    offerSeats: { body: OfferRequest; answer: Offer };
    offerTicket: { body: TransferRequest; answer: Transfer };
    pauseRoom: { body: unknown; answer: Status };
    payOrder: { body: PayRequest; answer: Order };
    previewBulkRefund: { body: OrderSelection; answer: BulkRefundPreview };
    previewClearing: { body: ClearingTerms; answer: ClearingPreview };
    previewMessage: { body: MessageDraft; answer: MessagePreview };
    previewOrderAction: { body: PreviewRequest; answer: Outcome };
    previewPalette: { body: unknown; answer: Palette };
    previewPlan: { body: PlanUpload; answer: PlanPreview };
    previewPrices: { body: PriceQuestion; answer: PricePreview };
    readFeed: { body: unknown; answer: Feed };
    readSeller: { body: unknown; answer: SellerProfile };
    readiness: { body: unknown; answer: Readiness };
    recategoriseSeats: { body: NewCategory; answer: PlanChange };
    refreshOrder: { body: Reason; answer: OrderRecord };
    refundInBulk: { body: BulkRefundRequest; answer: BulkRefund };
    refundOrder: { body: RefundRequest; answer: Refund };
    refundOwnTickets: { body: OwnRefundRequest; answer: OwnRefund };
    reissueTickets: { body: SeatsAndReason; answer: OrderRecord };
    releaseAccessibleSeats: { body: unknown; answer: StaffShow };
    releaseAllocation: { body: Reason; answer: Allocations };
    releaseOrder: { body: unknown; answer: unknown };
    removeAllocation: { body: unknown; answer: unknown };
    removePicture: { body: unknown; answer: unknown };
    removeSeller: { body: unknown; answer: unknown };
    resendTickets: { body: unknown; answer: unknown };
    resolveLocalTime: { body: unknown; answer: Instants };
    resumeRoom: { body: unknown; answer: Status };
    retryParkedJobs: { body: JobSelection; answer: Retried };
    retryRefund: { body: Reason; answer: OrderRecord };
    revokeCodes: { body: CodeRevocation; answer: RevokedCodes };
    revokeDoorKey: { body: unknown; answer: unknown };
    revokeInvitations: { body: Invitees; answer: InvitationCount };
    scanEntry: { body: Scan; answer: ScanResult };
    scanExit: { body: Scan; answer: ScanResult };
    search: { body: Search; answer: Found };
    searchBans: { body: BanSearch; answer: Bans };
    searchOrders: { body: OrderSearch; answer: FoundOrders };
    sendCode: { body: CodeRequest; answer: CodeSent };
    sendMessage: { body: NewMessage; answer: SentMessage };
    settleRefundOutside: { body: Reason; answer: OrderRecord };
    signIn: { body: SessionRequest; answer: FanToken };
    signInByLink: { body: LinkSession; answer: FanToken };
    signOut: { body: unknown; answer: unknown };
    stopMessage: { body: unknown; answer: SentMessage };
    testWebhook: { body: unknown; answer: WebhookTrial };
    unblockSeats: { body: BlockRequest; answer: Blocking };
    undoEntry: { body: Reason; answer: DoorScan };
    unlockPresale: { body: UnlockRequest; answer: PresaleAccess };
    uploadPicture: { body: PictureUpload; answer: StoredPicture };
    uploadScans: { body: OfflineScans; answer: ScanResults };
    watchSeats: { body: unknown; answer: unknown };
}
